### Why there is no path, and the steps of a search.

direction-down = down
direction-left = left
direction-right = right
direction-up = up
direction-down-left = down-left
direction-down-right = down-right
direction-up-left = up-left
direction-up-right = up-right
direction-leap = { $rows } { $vertical ->
        [down] down
       *[up] up
    } { $cols } { $horizontal ->
        [left] left
       *[right] right
    }

no-path-end-on-wall =
    { $end ->
        [start] the start { $cell } is on a wall
       *[goal] the goal { $cell } is on a wall
    }
no-path-cut-off = walls cut the goal off from the start
too-large-to-step = { $size } is too large to step through; the limit is { $most } cells ({ $square })
too-many-to-step = the maze is too large to step through: { $cause }
not-reversible = a search from the goal needs moves that can be taken back, and this maze's rules have some that cannot

step-end-on-wall =
    { $end ->
        [start] The start is on a wall, so there is nothing to search.
       *[goal] The goal is on a wall, so there is nothing to search.
    }
step-begins =
    { $container ->
        [stack] The stack holds only the start { $start }.
       *[queue] The queue holds only the start { $start }.
    }
step-begins-at-both-ends = One queue holds the start { $start }, and the other the goal { $goal }.
step-begins-at-several =
    { $container ->
        [stack] The stack holds all { $starts } starts.
       *[queue] The queue holds all { $starts } starts.
    }
step-begins-at-all-ends = One queue holds every start ({ $starts }), and the other every goal ({ $goals }).
step-dropped = Took { $cell } and dropped it, because it was visited while it waited.
step-outdated = That entry is outdated and is dropped: { $cell } has since been visited by a cheaper way.
step-cheaper = that is a cheaper way to { $cells } than before
step-took =
    { $count ->
        [0] Took { $cell } and added nothing
       *[other] Took { $cell } and added { $added }
    }
step-took-again =
    { $count ->
        [0] Took { $cell } again and added nothing
       *[other] Took { $cell } again and added { $added }
    }
step-with-refusals = { $took }; { $refusals }.
step-off-grid =
    { $count ->
        [one] { $directions } is off the grid
       *[other] { $directions } are off the grid
    }
step-wall =
    { $count ->
        [one] { $directions } is blocked by a wall
       *[other] { $directions } are blocked by a wall
    }
step-corner =
    { $count ->
        [one] { $directions } is round the corner of a wall
       *[other] { $directions } are round the corner of a wall
    }
step-no-breaks = { $directions } would break one wall too many
step-no-turns = { $directions } would be one turn too many
step-locked =
    { $count ->
        [one] { $directions } is locked by door { $door }
       *[other] { $directions } are locked by door { $door }
    }
step-fire =
    { $count ->
        [one] { $directions } is on fire by then
       *[other] { $directions } are on fire by then
    }
step-waiting =
    { $count ->
        [one] { $directions } is already waiting
       *[other] { $directions } are already waiting
    }
step-no-cheaper =
    { $count ->
        [one] { $directions } is waiting with a g as low
       *[other] { $directions } are waiting with a g as low
    }
step-visited =
    { $count ->
        [one] { $directions } is already visited
       *[other] { $directions } are already visited
    }
step-emptied =
    { $container ->
        [stack] { $step } The stack is empty, so there is no path.
       *[queue] { $step } The queue is empty, so there is no path.
    }
step-reached-goal =
    { $steps ->
        [one] Took { $cell }, the goal; its parents lead back to the start in { $steps } step.
       *[other] Took { $cell }, the goal; its parents lead back to the start in { $steps } steps.
    }
step-met =
    { $steps ->
        [one] Took { $cell }, which touches the other search; the parents lead to both ends in { $steps } step.
       *[other] Took { $cell }, which touches the other search; the parents lead to both ends in { $steps } steps.
    }
step-ran-away = Stopped at the cap of { $most } duplicates. A cell that is marked only when it is taken is added once for every shortest route to it, and routes multiply with each layer.

price-least = Its cost, { $cost }, is the least.
price-least-as-it-happens = Its cost, { $cost }, is the least on this maze.
price-counts-steps = This route costs { $cost } and is not the cheapest, which costs { $least }: BFS counts steps, not costs.
price-not-zero-one = This route costs { $cost } and is not the cheapest, which costs { $least }: 0-1 BFS needs costs of 0 or 1.
price-not-least = This route costs { $cost } and is not the cheapest, which costs { $least }.
price-overestimated = This route costs { $cost } and is not the cheapest, which costs { $least }: an estimate that is too high can mislead A*.

## Why a cell goes next

next-by-cost = { $cell } has the least cost so far, { $formula }.
next-by-estimate = { $cell } looks nearest to the goal, { $formula }.
next-by-sum = { $cell } has the least f: { $formula }.
tie-by-steps = A tie goes to the fewest steps, then the oldest.
tie-by-estimate = A tie goes to the least h, then the oldest.
tie-by-age = A tie goes to the oldest.

## Pseudocode. A line has room for about 36 letters. "late" is BFS that marks late, and "deque" is 0-1 BFS.

code-begin =
    { $search ->
        [bfs] queue = [start]; mark start
        [dfs] stack = [start]
        [bidirectional] queues = [start] and [goal]
        [late] queue = [start]
        [greedy] queue = [start]
       *[other] queue = [start]; g(start) = 0
    }
code-loop =
    { $search ->
        [dfs] while the stack is not empty:
        [bidirectional] for a layer of each in turn:
       *[other] while the queue is not empty:
    }
code-take =
    { $search ->
        [late] cell = take the front; mark it
        [dfs] cell = take the top
        [dijkstra] cell = take the least g
        [astar] cell = take the least f = g + h
        [greedy] cell = take the least h
       *[other] cell = take the front
    }
code-skip-visited = if visited: skip it; else mark it
code-test-goal = if cell is the goal: stop
code-each-neighbour =
    { $search ->
        [dfs] for each neighbour, last first:
       *[other] for each neighbour:
    }
code-test-meeting = if the other side has it: stop
code-test-neighbour =
    { $search ->
        [dfs] if it is open and unvisited:
        [greedy] if it is open and new:
        [dijkstra] if g(cell) + cost < its g:
        [deque] if g(cell) + cost < its g:
        [astar] if unvisited and g improves:
       *[other] if it is open and unmarked:
    }
code-add =
    { $search ->
        [late] add it at the back
        [dfs] put it on top
        [greedy] add it
        [dijkstra] set its g; add it
        [astar] set its g; add it
        [deque] add: front if free, else back
       *[other] mark it; add it at the back
    }
code-no-path = there is no path

## What one line did

line-goes-on =
    { $container ->
        [stack] The stack is not empty, so the search goes on.
       *[queue] The queue is not empty, so the search goes on.
    }
line-takes =
    { $container ->
        [stack] Took { $cell } from the top.
       *[queue] Took { $cell } from the front.
    }
line-skips = { $cell } was visited while it waited, so it is skipped.
line-is-unvisited = { $cell } was not visited before. Now it is.
line-is-not-goal = { $cell } is not the goal.
line-tries = Look { $direction }.
line-tries-jump = Look through the portal.
line-refuses = no: { $reason }
line-accepts = Yes: { $cell } is to be added.
line-adds = Added { $cell }.
line-adds-with = Added { $cell }, with { $formula }.
line-no-path =
    { $container ->
        [stack] The stack is empty, so there is no path.
       *[queue] The queue is empty, so there is no path.
    }
