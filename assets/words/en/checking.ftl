### Verdicts on answers and on programs.

verdict-accepted = Accepted
verdict-wrong = Wrong answer
verdict-runtime-error = Runtime error
verdict-time-limit = Time limit exceeded
verdict-output-limit = Output limit exceeded
verdict-line = { $title }: { $reason }.

## The reason that follows a verdict

accepted-no-path = there is no path, because { $reason }
accepted-length =
    { $steps ->
        [one] the shortest path has { $steps } step
       *[other] the shortest path has { $steps } steps
    }
accepted-path =
    { $steps ->
        [one] a shortest path, of { $steps } step
       *[other] a shortest path, of { $steps } steps
    }
accepted-cost = the cheapest path costs { $cost }
accepted-cheapest-path = a cheapest path, at a cost of { $cost }

accepted-output = it is the judge's output
accepted-any-path =
    { $steps ->
        [one] a legal path of { $steps } step; the judge does not ask for the shortest
       *[other] a legal path of { $steps } steps; the judge does not ask for the shortest
    }

output-differs = line { $line } has "{ $found }" where the judge's output has "{ $expected }"
output-other-distance = it gives "{ $found }" for { $cell }, where the judge's output has "{ $expected }"
output-ends-early = it ends where the judge's output goes on with "{ $expected }"
output-goes-on = line { $line } has "{ $found }" where the judge's output has ended
remark-other-spacing = Its spaces or line breaks are not the judge's. Most judges let that pass, and some do not.

fault-too-costly = the path is legal but costs { $cost }, where the cheapest costs { $least }
fault-wrong-cost = it says { $claimed }, but the cheapest path costs { $cost }
fault-too-long =
    { $steps ->
        [one] the path is legal but too long: { $steps } step, where the shortest has { $shortest }
       *[other] the path is legal but too long: { $steps } steps, where the shortest has { $shortest }
    }
fault-empty =
    { $steps ->
        [one] it is empty, which means "no path", but there is one of { $steps } step
       *[other] it is empty, which means "no path", but there is one of { $steps } steps
    }
fault-missed-path =
    { $steps ->
        [one] it says "no path", but there is one of { $steps } step
       *[other] it says "no path", but there is one of { $steps } steps
    }
fault-phantom-path = it claims a path, but there is no path: { $reason }
fault-wrong-steps =
    { $steps ->
        [one] it says { $claimed }, but the shortest path has { $steps } step
       *[other] it says { $claimed }, but the shortest path has { $steps } steps
    }
fault-wrong-cells =
    { $cells ->
        [one] it says { $claimed }, but the shortest path has { $cells } cell
       *[other] it says { $claimed }, but the shortest path has { $cells } cells
    }
fault-other-path = it is a shortest path, but not the one that the order { $order } gives: { $parting }
parting = at step { $step } it goes to { $answer }, and that one to { $other }

line-not-an-answer = line { $line } ("{ $text }") is not a cell, a string of moves or a length
line-after-no-path = line { $line } ("{ $text }") goes on after saying that there is no path
line-out-of-place = line { $line } ("{ $text }") does not belong to the answer that comes before it

walk-wrong-start = the path starts at { $cell }, but the start is { $start }
walk-off-grid = step { $step } goes from { $from } to { $to }, off the { $size } grid
walk-stands-still = step { $step } does not move: { $cell } is given twice
walk-jump = step { $step } jumps from { $from } to { $to }, which is not a neighbour
walk-diagonal = step { $step } is a diagonal, from { $from } to { $to }
walk-starts-on-wall = the start { $cell } is on a wall
walk-into-wall = step { $step } goes from { $from } into a wall at { $to }
walk-cuts-corner = step { $step } cuts the corner of a wall, from { $from } to { $to }
walk-not-a-start = the path starts at { $cell }, which is none of the starts
walk-no-such-move = step { $step } goes from { $from } to { $to }, which is not one of the allowed moves
walk-no-breaks = step { $step } breaks one wall too many, at { $to }; the limit is { $most }
walk-no-turns = step { $step } makes one turn too many, at { $from }; the limit is { $most }
walk-locked = step { $step }, toward { $to }, goes into the locked door { $door } without key { $key }
walk-fire =
    { $since ->
        [0] step { $step } is caught by the fire, which begins at { $cell }
        [one] step { $step } is caught by the fire, which is at { $cell } after { $since } step
       *[other] step { $step } is caught by the fire, which is at { $cell } after { $since } steps
    }
walk-slide = step { $step } slides from { $from } to { $to }, but that slide comes to rest at { $stop }
walk-portal = step { $step } goes to { $to }, but a forced portal takes it to { $twin }
walk-lacks-keys =
    { $count ->
        [one] the path ends at { $cell } without key { $keys }
       *[other] the path ends at { $cell } without the keys { $keys }
    }
walk-not-a-goal = the path ends at { $cell }, which is none of the goals
walk-not-on-border = the path ends at { $cell }, which is not a way out on the border
walk-stops-short =
    { $steps ->
        [one] the path stops short at { $cell } after { $steps } step, but the goal is { $goal }
       *[other] the path stops short at { $cell } after { $steps } steps, but the goal is { $goal }
    }
walk-overshoots = step { $step } goes on past the goal { $goal }, and the path ends at { $cell }

spelling-missing-line = line { $line } is missing; expected "{ $expected }"
spelling-extra-line = line { $line } ("{ $found }") should not be there
spelling-in-line = at line { $line }, column { $column }, expected "{ $expected }" but found "{ $found }"

timed-out = the program timed out after { $seconds } s. That usually means an endless loop, or cells marked too late or never, so that the queue keeps growing
endless-output = the program prints endless output. That usually means parents that form a loop, or reading on past the end of the input
crash-segmentation-fault = the program crashed with a segmentation fault (SIGSEGV). That usually means an index outside an array, a queue that is too small, or recursion too deep
crash-abort = the program crashed with an abort (SIGABRT). That usually means a failed assertion, an uncaught exception, or a write past an array's end
crash-arithmetic = the program crashed with an arithmetic error (SIGFPE). That usually means a division or remainder by zero
crash-illegal-instruction = the program crashed with an illegal instruction (SIGILL). That usually means a function that should return a value and does not
crash-trap = the program crashed with a trap (SIGTRAP). That usually means a function that should return a value and does not
crash-bus-error = the program crashed with a bus error (SIGBUS). That usually means an index outside an array, a queue that is too small, or recursion too deep
crash-killed = the program crashed with a kill by the system (SIGKILL). That usually means that it ran out of memory
crash-stack-overflow = the program crashed with a stack overflow. That usually means recursion too deep, or a large local array
crash-exit-code = the program crashed with exit code { $code }. A judge takes any code but 0 as an error
crash-other = the program crashed ({ $status })

## Remarks

remark-skipped-words = Skipped the words of "{ $text }", which a judge would not.
remark-only-existence = It gives no length or path, so only that there is one was checked.
remark-no-path-at-all = There is no path at all: { $reason }.
remark-length-of-list = The number { $number } counts the cells that are listed, not the steps.
remark-steps-for-cost = That is the number of its steps.
remark-worse-start = No best path begins at { $start }; another start is better.
remark-first-costly-step = Step { $step }, from { $from } to { $to }, is the first that is on no cheapest path.
remark-counts-cells = It counts cells for steps: a path has one cell more.
remark-counts-steps = It counts steps for cells: a path has one cell more.
remark-first-detour = Step { $step }, from { $from } to { $to }, is the first that no shortest path takes.
remark-not-alphabetical = It is not the alphabetically first, which some judges demand: { $parting }.
remark-only-misspelled = It is right, but not in the spelling "{ $format }".

slip-reversed = It is reversed, from the goal to the start. Reverse it after following the parents.
slip-other-base = Its cells are counted from { $base }.
slip-swapped-moves = Row and column are swapped: down stands for right, and up for left.
slip-swapped-axes = Row and column are swapped.
slip-start-left-out = The start is left out.
slip-goal-left-out = The goal is left out.
otherwise-cheapest = Apart from that, it is a cheapest path.
otherwise-too-costly = Apart from that it is legal, but costs too much: { $cost }.
otherwise-shortest = Apart from that, it is a shortest path.
otherwise-too-long =
    { $steps ->
        [one] Apart from that, it is legal but too long, at { $steps } step.
       *[other] Apart from that, it is legal but too long, at { $steps } steps.
    }
otherwise-bad = With that put right, { $fault }.

## Testing a program

no-failure-found =
    { $tests ->
        [one] No failure found in { $tests } test (seed { $seed }).
       *[other] No failure found in { $tests } tests (seed { $seed }).
    }
tests-written =
    { $tests ->
        [one] Wrote { $tests } test (seed { $seed }) to { $folder }.
       *[other] Wrote { $tests } tests (seed { $seed }) to { $folder }.
    }
tests-not-written = cannot write to { $folder }: { $cause }
failure-found = Failure found on test { $test } ({ $size }, { $case }) with seed { $seed }.
failure-found-and-shrunk = Failure found on test { $test } ({ $size }, { $case }) with seed { $seed }, and shrunk to { $shrunk }.
caveat-outer-wall = The sample has an outer wall.

case-open = open
case-two-paths = two paths that tie
case-longest-left = longest path, going left
case-longest-up = longest path, going up
case-middle-wall = a wall down the middle
case-all-walls = all walls
case-random = random

stress-no-program = no program was given
stress-unclosed-quote = the command has a quote that is not closed
stress-not-started = { $program } cannot be started ({ $cause }); { $advice }
stress-sample-not-cells = the sample must be text with a symbol for each cell, as a judge's input is
stress-unread-numbers = the sample has a line of numbers that fits no header, so no input like it can be made; remove that line if the program does not read it
stress-too-large = { $size } is past the limit of { $most } cells ({ $square }) for a test
stress-no-room = a maze of { $size } has no room for this sample's start and goal
stress-no-maze-fits = no maze can be made that is like the sample and keeps to these options
stress-size-is-fixed = the input has no size header and is { $input }, but this maze is { $maze }
stress-not-square = the input's header has one number, but this maze is { $maze }
stress-end-is-fixed =
    { $end ->
        [start] the input has no way to tell the program that the start has moved
       *[goal] the input has no way to tell the program that the goal has moved
    }

launch-check-name = check the name; it is run directly, not through a shell
launch-compile = it is source code, so compile it with `{ $compile }` and run `{ $run }`
launch-run-as = run it as `{ $run }`
launch-name-the-folder = write ./{ $program } for a program in this folder
launch-check-executable = check that it is an executable program
stress-not-plain = tests are made only of plain mazes with one start, and this one has rules of its own
