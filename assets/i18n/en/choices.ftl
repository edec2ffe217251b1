### What each choice of a list means. The command line's help and the window's tooltips share these.

layout-spaced = 0 and 1 with spaces between (Format 1)
layout-packed = 0 and 1 with nothing between
layout-chars = # and . with S and G
layout-csv = 0 and 1 with commas between
layout-json = A nested array; 2 marks the start and 3 the goal, if they are not in the corners
layout-c = A C array; 2 marks the start and 3 the goal, if they are not in the corners
layout-movingai = A Moving AI .map, which has no start or goal
layout-png = A picture with one pixel per cell
layout-maze = TOML with a legend and the rules; holds any maze (Format 2)

format-coords = One cell per line, as (2, 1)
format-compact = One cell per line, as (2,1)
format-pairs = One cell per line, as 2 1
format-arrows = (0,0)->(1,0)->...
format-moves = DDRRRRDD
format-steps = The number of moves, or -1
format-cells = The number of cells, or -1
format-cost = The sum of the costs, or -1
format-json = One object per line, always 0-based [row, col]

format-label-coords = (2, 1)
format-label-compact = (2,1)
format-label-pairs = 2 1
format-label-arrows = (0,0)->(1,0)
format-label-moves = Move letters
format-label-steps = Step count
format-label-cells = Cell count
format-label-cost = Total cost
format-label-json = JSON

generator-backtracker = Long winding corridors; one route between any two cells
generator-prim = Many short dead ends; one route between any two cells
generator-kruskal = An even texture; one route between any two cells
generator-wilson = Made by random walks, so all such mazes are equally likely; one route between any two cells
generator-division = Long straight walls; one route between any two cells
generator-braid = Winding corridors with loops
generator-rooms = Rooms with a door in each wall
generator-cave = Round caves
generator-random = Scattered walls, of a given density
generator-unique = Scattered walls with exactly one shortest path, as in many judge problems

generator-label-backtracker = Backtracker
generator-label-prim = Prim
generator-label-kruskal = Kruskal
generator-label-wilson = Wilson
generator-label-division = Division
generator-label-braid = Braid
generator-label-rooms = Rooms
generator-label-cave = Cave
generator-label-random = Random
generator-label-unique = Unique

mark-on-enqueue = When it is added to the queue, which is right
mark-on-dequeue = When it is taken from the queue, which is a common mistake

heuristic-grid = The number of moves to the goal if there were no walls. With 4 neighbours, that is the Manhattan distance
heuristic-straight = The straight-line distance to the goal, rounded down
heuristic-zero = Always 0, which turns A* into Dijkstra's algorithm
heuristic-triple = Three times the Manhattan distance. It is fast, but it can be too high and miss the best path

heuristic-label-grid = Manhattan distance
heuristic-label-straight = Straight line
heuristic-label-zero = Always 0
heuristic-label-triple = 3 × Manhattan (too high)

question-path = The shortest path
question-distances = Every cell's distance
question-queue = The queue of BFS, step by step

picture-gif = The search, animated

algorithm-bfs = BFS
algorithm-dfs = DFS
algorithm-astar = A*
algorithm-bidirectional = Bidirectional
algorithm-dijkstra = Dijkstra
algorithm-zero-one = 0-1 BFS
algorithm-greedy = Greedy

paper-a4 = A4
paper-letter = Letter

printout-distances = each cell's distance from the start, or -1
printout-drawn = the maze, with * on the path
