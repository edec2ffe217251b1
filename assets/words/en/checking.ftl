### Verdicts on answers and on programs.

verdict-accepted = Accepted
verdict-wrong = Wrong answer
verdict-unreadable = Unreadable answer
verdict-runtime-error = Runtime error
verdict-time-limit = Time limit exceeded
verdict-memory-limit = Memory limit exceeded
verdict-not-sure = Not sure
verdict-not-judged = Not judged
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
accepted-distances = it gives the right distance to each cell
accepted-like-reference = it is the reference's output
accepted-any-path =
    { $steps ->
        [one] a legal path of { $steps } step; the judge does not ask for the shortest
       *[other] a legal path of { $steps } steps; the judge does not ask for the shortest
    }

output-differs = line { $line } has "{ $found }" where the judge's output has "{ $expected }"
output-other-distance = it gives "{ $found }" for { $cell }, where the judge's output has "{ $expected }"
output-ends-early = it ends where the judge's output goes on with "{ $expected }"
output-goes-on = line { $line } has "{ $found }" where the judge's output has ended
reference-differs = line { $line } has "{ $found }" where the reference prints "{ $expected }"
reference-ends-early = it ends where the reference goes on with "{ $expected }"
reference-goes-on = line { $line } has "{ $found }" where the reference's output has ended
remark-other-spacing = Its spaces or line breaks are not the judge's. Most judges let that pass, and some do not.

fault-too-costly = the path is legal but costs { $cost }, where the cheapest costs { $least }
fault-wrong-cost = it says { $claimed }, but the cheapest path costs { $cost }
fault-wrong-distance = it gives "{ $found }" for { $cell }, whose distance is { $right }
fault-phantom-distance = it gives "{ $found }" for { $cell }, which cannot be reached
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
line-not-utf8 = line { $line } has words that are not in UTF-8, so what they say is not known
line-not-one-path = a drawing of the maze begins at line { $line }, but its marked cells are not one line from the start
line-after-no-path = line { $line } ("{ $text }") goes on after saying that there is no path
line-out-of-place = line { $line } ("{ $text }") does not belong to the answer that comes before it

walk-wrong-start = the path starts at { $cell }, but the start is { $start }
walk-off-grid = step { $step } goes from { $from } to { $to }, off the { $size } grid
walk-stands-still = step { $step } does not move: { $cell } is given twice
walk-jump = step { $step } jumps from { $from } to { $to }, which is not a neighbour
walk-diagonal = step { $step } is a diagonal, from { $from } to { $to }
walk-starts-on-wall = the start { $cell } is on a wall
walk-through-wall = step { $step } goes through the wall between { $from } and { $to }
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

timed-out = the program timed out after { $seconds } s
endless-output = the program prints endless output. That usually means parents that form a loop, or reading on past the end of the input
crash-segmentation-fault = the program crashed with a segmentation fault (SIGSEGV). That usually means an index outside an array, a queue that is too small, or recursion too deep
crash-abort = the program crashed with an abort (SIGABRT). That usually means a failed assertion, an uncaught exception, or a write past an array's end
crash-arithmetic = the program crashed with an arithmetic error (SIGFPE). That usually means a division or remainder by zero
crash-illegal-instruction = the program crashed with an illegal instruction (SIGILL). That usually means a function that should return a value and does not
crash-trap = the program crashed with a trap (SIGTRAP). That usually means a function that should return a value and does not
crash-bus-error = the program crashed with a bus error (SIGBUS). That usually means an index outside an array, a queue that is too small, or recursion too deep
crash-killed = the program crashed with a kill by the system (SIGKILL). That usually means that it ran out of memory
crash-stack-overflow = the program crashed with a stack overflow. That usually means recursion too deep, or a large local array
crash-assertion = the program stopped on a failed assert: something that it takes for granted is not so on this input
crash-exception = the program stopped on an exception that nothing caught. That usually means at() outside a container, a conversion of text that is no number, or too much memory asked for
crash-heap = the program crashed with heap corruption. That usually means a write past the end of a vector or a new[] array, or memory freed twice
crash-abort-or-three = the program ended with exit code 3, which on Windows is what abort() gives. That usually means a failed assert or an uncaught exception
crash-exit-code = the program crashed with exit code { $code }. A judge takes any code but 0 as an error
crash-other = the program crashed ({ $status })
crash-at-line = the program crashed at the line below

## Remarks

remark-skipped-words = Skipped the words of "{ $text }", which a judge would not.
remark-skipped-thirds = Each cell has a third part, such as a direction, which was not checked.
remark-read-as-drawing = The maze that is drawn from line { $line } on was read as part of the answer.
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
stage-building = Building your program…
stage-testing = Test { $number } of { $total }…
stage-timing = Timing it on smaller mazes…
stage-shrinking = Making the maze smaller…
stage-finding-cause = Looking for the cause…
tests-written =
    { $tests ->
        [one] Wrote { $tests } test (seed { $seed }) to { $folder }.
       *[other] Wrote { $tests } tests (seed { $seed }) to { $folder }.
    }
tests-not-written = cannot write to { $folder }: { $cause }
failure-found = Failure found on test { $test } ({ $size }, { $case }) with seed { $seed }.
failure-found-and-shrunk = Failure found on test { $test } ({ $size }, { $case }) with seed { $seed }, and shrunk to { $shrunk }.
difference-found = A difference found on test { $test } ({ $size }, { $case }) with seed { $seed }.
tests-dropped =
    { $count ->
        [one] { $count } input was dropped, as the reference failed on it.
       *[other] { $count } inputs were dropped, as the reference failed on them.
    }
tests-dropped-slow =
    { $count ->
        [one] { $count } input was dropped, as the reference ran out of time on it.
       *[other] { $count } inputs were dropped, as the reference ran out of time on them.
    }
pass-extent = No two tests were alike. The largest was { $size }, and the slowest took { $seconds } s.
time-by-user = A run had { $seconds } s, as you set.
time-by-default = No judge's time limit is known, so a run had several times what a plain search needs.
time-by-judge = A run had { $here } s: the judge's { $own } s, with an allowance for a slower machine.
time-by-judge-and-language = A run had { $here } s: the judge's { $own } s, with an allowance for the language and for a slower machine.
time-by-judge-any-language = A run had { $here } s: the judge's { $own } s, with an allowance for a slower machine and, as there is no source file, for a slow language.
memory-by-user = A run could hold { $megabytes } MB, as you set.
memory-by-default = No judge's memory limit is known, so a run could hold { $megabytes } MB.
memory-by-judge = A run could hold { $megabytes } MB, as on the judge.
memory-by-judge-and-language = A run could hold { $here } MB: the judge's { $own } MB, with an allowance for a language's runtime.
named-files = The program opens files by name, as freopen does: { $names }. It ran in a folder of its own, where those held its input and its answer. A judge that uses standard input and output has no such files.
freopen-skipped = The program calls freopen with a name that it works out. Mazelens skipped those calls, and used standard input and output.
caveat-outer-wall = The sample has an outer wall.

caught-though-right = its output is right, but a build with checks stopped it, so it may crash on a judge
caught-and-wrong = it gives no right answer, and a build with checks stopped it
out-of-memory = it held more than { $megabytes } MB
blame = { $file }:{ $line }: { $cause }
blame-index = index { $index } is out of bounds
blame-index-and-length = index { $index } is out of bounds for an array of { $length }
blame-some-index = an index is out of bounds
blame-overrun-variable =
    { $access ->
        [write] its { $bytes }-byte write goes outside the { $size }-byte variable { $name }
       *[read] its { $bytes }-byte read goes outside the { $size }-byte variable { $name }
    }
blame-overrun-allocation =
    { $access ->
        [write] its { $bytes }-byte write goes outside the { $size }-byte block from new or malloc
       *[read] its { $bytes }-byte read goes outside the { $size }-byte block from new or malloc
    }
blame-overrun =
    { $access ->
        [write] its { $bytes }-byte write goes outside any variable
       *[read] its { $bytes }-byte read goes outside any variable
    }
blame-bad-address = it uses an address that is not valid
blame-assertion = the assertion { $check } is false
blame-too-deep = the recursion goes too deep
blame-warning = The compiler warns about this line: { $warning }

basis-problem = Judged by the rules and limits of { $title }.
basis-reference = Judged by your reference solution, word for word.
basis-reference-guessed = Judged by your reference solution, word for word, on inputs that copy the sample. One may break a promise of the problem: a reference that exits with an error drops it.
basis-like = Judged as a plain shortest path, with { $terms }. No problem or sample output confirms that.
basis-sample = Judged by the reading that reproduces the sample: { $terms }.
basis-weak-sample = Judged by a reading that reproduces the sample, as one answer can by luck: { $terms }.

shared-later-case = It fails only after an earlier case: each case passes alone, so something is not reset.
shared-oblong = It failed only when rows and columns differ.
shared-wide = It failed only with more columns than rows.
shared-tall = It failed only with more rows than columns.
shared-one-line = It failed only with a single row or column.
shared-no-path = It failed only with no path.
shared-has-path = It failed only when there is a path.
shared-wall-on-end = It failed only with a wall on the start or the goal.
shared-ends-together = It failed only when the start is a goal already.
shared-several-starts = It failed only with several starts.
shared-several-goals = It failed only with several goals.
shared-winding = It failed only when the best route must move away from the goal.
shared-revisit = It failed only where a cell must be searched more than once.
shared-fire-tie = It failed only where the route would tie with the fire.
timing = { $seconds } s at { $size }
timing-stopped = over { $seconds } s at { $size }
slow-never-ends = It never ends on a maze of only { $size }, which a search gets through at once. Look for a loop that does not stop, such as cells that are never marked, or reading on past the end of the input.
slow-faster-than-cells = Its time grows faster than the cells do: { $timings }. So some work is done again and again, and timing cannot tell which: a search that is repeated, a list that is shifted or searched, or a cell that is queued many times.
slow-with-cells = Its time grows only as the cells do: { $timings }. So each cell takes too long, whether to read, to search or to print.
slow-unexplained = It took { $timings }, which does not show why.

agrees-cells = It agrees on all { $tests } tests if the answer counts cells, not steps.
agrees-steps = It agrees on all { $tests } tests if the answer counts steps, not cells.
agrees-wall = It agrees on all { $tests } tests with { $symbol } as the wall.
agrees-diagonals = It agrees on all { $tests } tests with 8 neighbours.
agrees-columns-first = It agrees on all { $tests } tests if the input gives the columns before the rows.
agrees-problem = It agrees on all { $tests } tests with { $title }.

as-read = Under this reading it would be wrong: { $reason }.
doubt-other-reading = the sample also fits another reading, under which the program is right or this input cannot occur
doubt-size = it fails at { $size }, and the sample does not show that the problem allows that size
doubt-time-unknown = the program is slow on this input, but the problem's time limit is not known
doubt-other-route = it gives another route than the reference, with the same ends and the same length. The problem may accept both
doubt-loop =
    { $tests ->
        [one] it fails only on a maze with a loop, and the sample has none. It passes { $tests } test with a single route, so it may be right if the problem promises that
       *[other] it fails only on a maze with a loop, and the sample has none. It passes { $tests } tests with a single route, so it may be right if the problem promises that
    }
doubt-kind-of-answer =
    { $tests ->
        [one] it passes { $tests } test like the sample, and differs only where the reference gives an answer such as -1 or 0, which the sample does not show. The problem may promise a path
       *[other] it passes { $tests } tests like the sample, and differs only where the reference gives an answer such as -1 or 0, which the sample does not show. The problem may promise a path
    }
doubt-several-cases =
    { $tests ->
        [one] it passes { $tests } test like the sample, and differs only when the input has several cases, and the sample has one. The problem may not allow that
       *[other] it passes { $tests } tests like the sample, and differs only when the input has several cases, and the sample has one. The problem may not allow that
    }
doubt-edge =
    { $tests ->
        [one] it passes { $tests } test like the sample, and differs only when a corner or the border has another symbol than the sample has there. The problem may not allow that
       *[other] it passes { $tests } tests like the sample, and differs only when a corner or the border has another symbol than the sample has there. The problem may not allow that
    }
doubt-larger-number =
    { $tests ->
        [one] it passes { $tests } test like the sample, and differs only when a number beside the grid is larger than the sample's. The problem may not allow that
       *[other] it passes { $tests } tests like the sample, and differs only when a number beside the grid is larger than the sample's. The problem may not allow that
    }
doubt-mostly-differs = it differs on { $failed } of { $tests } tests, so the problem may have a rule that the sample does not show

untried = Not tried:
untried-no-path = no maze without a path
untried-above = none above { $size }
untried-below = none below { $size }
untried-other-sizes = no size but { $size }, as the input does not give its size
untried-oblong = none whose rows and columns differ
untried-several-cases = no input with several cases
untried-no-outer-wall = none without an outer wall
untried-tied-paths = none with several shortest paths
untried-indices-no-source = no check of array indices, which needs the source file
untried-indices-no-sanitizer = no full check of array indices, as the compiler has no sanitizers
untried-memory = no limit on memory
untried-other-symbols = no symbol that the sample lacks

case-sample = the sample
case-from-sample = starting from the sample
case-example = an example
case-from-example = starting from an example
case-several = several cases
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
stress-no-maze-fits = no maze can be made that is a legal input and keeps to these options
stress-same-answer = the program gave the same answer in every test, and nothing else was ever the right one, so the tests show nothing
stress-no-size-fits = no size is within both the smallest and the largest that are allowed
stress-not-plain = this maze has rules of its own, and tests under those need a problem, or a sample with its output
stress-layout-unknown = the sample's layout is not one that other inputs can be written in; Mazelens needs a grid, with at most a few numbers before and after it
stress-sample-not-reproduced = nothing was tested, as Mazelens cannot reproduce the sample's output
stress-and-because = { $message }; { $cause }
stress-sample-has-no-path = nothing was tested, as the sample does not show the answer to a maze with a path
stress-sample-misread = the program prints the sample's output, which Mazelens would call wrong, so it has not understood the problem
offer-reference = { $message }. A slow solution of your own can be the judge instead
stress-reference-fails-sample = the reference does not print the sample's output, so it cannot be the judge
stress-reference-fails = the reference does not run on these inputs, so it cannot be the judge
stress-reference-too-slow = the reference runs out of time on these inputs, so it cannot be the judge
stress-path-is-promised = the problem promises a path, so it has no input without one
stress-not-legal = the open maze is not an input that the problem could give
stress-size-is-fixed = the input has no size header and is { $input }, but this maze is { $maze }
stress-not-square = the input's header has one number, but this maze is { $maze }
stress-end-is-fixed =
    { $end ->
        [start] the input has no way to tell the program that the start has moved
       *[goal] the input has no way to tell the program that the goal has moved
    }

cause-not-found = there is no such file
cause-permission-denied = permission denied
launch-check-name = check the name; it is run directly, not through a shell
launch-compile = it is source code, so compile it with `{ $compile }` and run `{ $run }`
launch-run-as = run it as `{ $run }`
launch-name-the-folder = write ./{ $program } for a program in this folder
launch-check-executable = check that it is an executable program
library-missing = { $program } cannot start, as { $library } is missing, so nothing was tested; give Mazelens the source file, or link the program with -static
library-unusable = { $program } never started, as a DLL that it needs is missing or of the wrong version, so nothing was tested; give Mazelens the source file, or link the program with -static
source-not-read = cannot read { $file }: { $cause }
no-build-folder = there is no temporary folder to build in: { $cause }
no-c-compiler = no C compiler was found; install gcc or clang and put it on the PATH, or on Windows install Dev-C++, or Code::Blocks with MinGW
no-cpp-compiler = no C++ compiler was found; install g++ or clang++ and put it on the PATH, or on Windows install Dev-C++, or Code::Blocks with MinGW
no-java-compiler = javac was not found; install a JDK, such as OpenJDK, and put it on the PATH
no-python = Python was not found; install Python 3, and put it on the PATH
not-built = the file { $file } does not compile
no-entry = the file { $file } has no main, and no class Solution or function solution for a judge to call
no-such-function = the file { $file } has no main, and no function { $name }, which is what this judge calls
python-two = the file { $file } is written in Python 2, and Mazelens runs Python 3
file-elsewhere = the program opens { $name }, which is in another folder; take out that line, as for freopen, or give the file a plain name
files-of-command = the file { $file } opens files by name; give that source file alone as the program, and Mazelens will supply them
file-unknown = the program fails at once, and seems to open a file whose name Mazelens cannot find; read from standard input, or write the name in quotes
