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
