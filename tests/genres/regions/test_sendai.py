"""Sendai-Miyagi's lazy rule."""

import cspuz


def test_a_cut_for_a_region_at_the_frame_spares_the_twins_that_its_cells_can_make(backend):
    result = cspuz.solve("sendai/5/3/000005", all=True, backend=backend)
    assert len(result.answers) == 5
