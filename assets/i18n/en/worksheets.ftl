### Worksheets. $measure is the key "steps", or "cost" where moves differ in cost.

sheet-title-path =
    { $measure ->
        [cost] The cheapest path
       *[steps] The shortest path
    }
sheet-title-distances = Distances in a maze
sheet-title-queue = Breadth-first search by hand
sheet-key-title = Answers: { $title }
sheet-number = Sheet { $number }
sheet-name = Name
sheet-path =
    { $measure ->
        [cost] Find the path from S to G with the lowest cost. If several cost the same, take the one with the fewest steps. Black cells are walls. Draw it, give its cost, and list the cells where its moves end, starting with S.
       *[steps] Find the shortest path from S to G. Black cells are walls. Draw it, count its steps, and list its cells from S to G. There is only one.
    }
sheet-distances =
    { $measure ->
        [cost] In each white cell, write the lowest cost of ending a move there, starting from S, which is 0. Black cells are walls. Leave a cell blank if no move can end there.
       *[steps] In each white cell, write the fewest steps that lead there from S, which is 0. Black cells are walls. Leave a cell blank if it cannot be reached.
    }
sheet-queue = Run breadth-first search from S. Black cells are walls. Before each cell is taken, write the whole queue, front first. Mark a cell when it is added, so that none is added twice. Stop when G is at the front; some lines may stay empty.
sheet-moves = A move goes one of these ways: { $directions }.
sheet-order = Try the neighbours in this order: { $directions }.
sheet-cuts-corners = A diagonal move may pass walls on either side.
sheet-keeps-corners = A diagonal move may not pass a wall on either side.
sheet-slides = A move slides on until a wall or the edge stops it.
sheet-breaks =
    { $most ->
        [one] A path may go through at most { $most } black cell.
       *[other] A path may go through at most { $most } black cells.
    }
sheet-other-rules = Other rules: { $rules }.
sheet-costs = Entering a white cell costs 1.
sheet-notation = Write a cell as { $axes }, counted from { $base }.
sheet-length =
    { $measure ->
        [cost] Cost
       *[steps] Steps
    }
sheet-cells = Cells
sheet-answer =
    { $measure ->
        [cost] Sheet { $number }: cost { $cost }, steps { $steps }
       *[steps] Sheet { $number }: { $steps ->
            [one] { $steps } step
           *[other] { $steps } steps
        }
    }
sheet-footer = Mazelens, set { $seed }

sheets-count = a set has from 1 to { $most } sheets
sheets-too-large = a worksheet's maze has at most { $most } rows and { $most } columns, so that there is room to write in its cells
sheets-too-large-for-queue = the queue's table fits a page only for a maze of up to { $most } cells
sheets-queue-needs-plain-moves = the queue's table is only for plain BFS, but these rules have costs, or count walls or turns
sheets-no-route = with these moves, no path joins the corners of a maze of this size
sheets-no-such-length = no path in a maze of this size has a number of steps in that range; with no walls it has { $fewest }, and going around a wall usually adds an even number
sheets-too-few =
    { $found ->
        [0] no maze of this size was found with a number of steps in that range; try fewer steps, or a larger size
       *[other] only { $found } of the { $wanted } different mazes were found; try a wider range of steps, or a larger size
    }
sheets-range = { $fewest } to { $most }
