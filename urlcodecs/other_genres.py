"""Ids and aliases of real genres that may lack a format, so that they are not taken for typos.

A format is looked for first, so a name that gets one can stay here.
"""

_NAMES = """
aho akichi alter amibo angleloop anglers antmill anymino aquarium araf armyants arrowflow arukone ayeheya
balance balloon barns batten battleship bdblock bdwalk bhaibahan blindrush bnuuyhop bonsan bosanowa
bosnianroad bossanova box bramble brownies bunnyhop bwloop canal cbblock chocona circlesquare circuitwalk
cityspace cocktail cojun compass context coral cornerch cross-border-parity-loop crossstitch crosswall cts
curvedata curving detour diamond disco disloop distopia dominion doppelblock dosufuwa dotchi dotchi2
doubleback easyasabc edamame elasticlink energywalk evolmino factors fakearrow familyphoto fillmat forestwalk
fracdiv geradeweg goishi golemgrad gravel guidearrow haisu hakoiri hamlepaths hanare hasunomura heavydots hebi
herugolf heteromino heyablock heyabon heyapin hinge icebarn icelom icelom2 ichimaga ichimagam ichimagax
interbd island isowatari japanesesums juosan kaero kaidan kaisu kakuru kazunori keywest kinkonkan kissing
knossos koburin kouchoku kramma kramman kurarin kurochute kuroclone kuromenbun kusabi ladders landmeasure
lapaz lightshadow lineofsight lixloop lollipops lookair loopsp loute lring magnets makaro mannequin martini
marutaring maxi meander meidjuluk mejilink midloop minarism mines mintonette mirrorbk mochikoro mochinyoro
morningwalk mrokmrno mrtile mukkonn myopia nagare nagenawa nanameguri nanro narrow nawabari news nibunnogo
nondango norinuri nothing nothree numcity numrope nuribou nuriloop nuritwin nuriuzu oasis oneroom onsen
orbital outofsight ovotovata oyakodori paintarea parquet parrot-loop patchwork pencils pentatouch pentopia
pipelink pipelinkr pmemory portal putteria ququ railpool rassi recoil rectslider reflect regional-poly remlen
renban retroships retsurin ringring roboticwalk roma rome roundtrip ruleofthree sananko sansaroad sashikabe
sashikazune sato satogaeri scrabble scrin sendai shugaku shwolf simplegako slalom slashpack slovak smullyan
snake snakeegg snakepit snakes soulmates squarejam stostone subomino suguru sukoro sukororoom sumiwake
suraromu swslither symmarea tachibk tajmahal takoyaki tamago-town tapaloop tasquare tatamibari tateyoko tawa
teri tetrochain tetrochaink tetroctb tetrominous tilecity tilepaint tjunction toichika toichika2 tontonbeya
tontti topo trainstations tren tricklayer triplace trizone tslither turnaround turnrun twinarea ubahn usoone
usotatami uturns vertigo view voxas vslither wafusuma wagiri walllogic wataridori waterwalk wblink windows
wittgen yajikazu yajilin-regions yajirin-regions yajirushi yajirushi2 yajisoko yajitatami yokeimoji yosenabe
zabajaba
"""

OTHER_GENRES = frozenset(_NAMES.split())
