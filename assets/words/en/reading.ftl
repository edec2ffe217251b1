### How a file was read.

symbol-empty = an empty cell
symbol-space = a space
symbol-number = a number
symbol-quoted = '{ $symbol }'

role-wall = wall
role-floor = floor
role-start = start
role-goal = goal
role-cost = cost { $cost }
role-number = its cost
role-key = key { $key }
role-door = door { $door }
role-portal = portal { $portal }
role-fire = fire

family-spaced = spaced
family-packed = packed
family-characters = characters
family-two-characters = two characters a cell
family-tab-separated = tab-separated
family-csv = CSV
family-json = JSON
family-c-array = C array
family-array = array
family-thin-walls = thin walls
family-moving-ai = Moving AI map
family-picture = picture
family-markdown = Markdown table
family-spreadsheet = spreadsheet
family-format-two = Mazelens .maze

dialect = { $size }, { $family }, { $wall } = wall
dialect-with-size = { $size }, { $family } with size, { $wall } = wall
dialect-costs = { $size }, { $family }, numbers = costs
dialect-drawing = { $size }, { $family }
dialect-picture = { $size }, { $family }, black = wall

## What was assumed

note-no-such-wall = no cell is { $symbol }, so there are no walls
note-no-such-symbol = no cell is { $symbol }
note-mark-taken-as-item =
    { $end ->
        [start] read { $symbol } as a letter like the others, and not as the start
       *[goal] read { $symbol } as a letter like the others, and not as the goal
    }
note-no-keys = the route ends on the last key, but there are no keys
note-several-floors = of { $symbols }, read all but the wall as floor
note-unnamed-floors = read { $symbols } as floor, for want of another role
note-assumed-wall = assumed that { $wall } is a wall and { $floor } is floor
note-border-of-zeros = read 1 as the wall, but the border is of zeros, so 0 may be the wall
note-corners-of-ones = read 1 as the wall, but both corners are 1, so 0 may be the wall
note-assumed-start =
    { $basis ->
        [gap] with no mark to go by, took the start to be { $start }, in the outer wall
        [inside] with no mark to go by, took the start to be { $start }, just inside the outer wall
       *[other-end] with no mark to go by, took the start to be { $start }, on the other end
    }
note-assumed-goal =
    { $basis ->
        [gap] with no mark to go by, took the goal to be { $goal }, in the outer wall
        [inside] with no mark to go by, took the goal to be { $goal }, just inside the outer wall
        [corner] with no mark to go by, took the goal to be { $goal }, in the corner
       *[other-end] with no mark to go by, took the goal to be { $goal }, on the other end
    }
note-assumed-ends =
    { $basis ->
        [gap] with no mark to go by, took the start to be { $start } and the goal to be { $goal }, in the outer wall
        [inside] with no mark to go by, took the start to be { $start } and the goal to be { $goal }, just inside the outer wall
       *[other-end] with no mark to go by, took the start to be { $start } and the goal to be { $goal }, on the other end
    }
note-several-marks =
    { $end ->
        [start] all { $count } start marks count, so the route begins on the best
       *[goal] all { $count } goal marks count, so the route ends on the nearest
    }
note-any-exit = with no goal to go by, the route ends on the nearest of { $exits } gaps in the outer wall
note-doors-without-keys =
    { $count ->
        [one] read { $doors } as a door, though it has no key
       *[other] read each of { $doors } as a door, though it has no key
    }
note-unread-ends = line { $line } may give a start or goal, which was not read
note-picture-lines =
    { $tone ->
        [light] read the picture as { $rooms } rooms with light walls between them, which is { $size } cells
       *[dark] read the picture as { $rooms } rooms with walls between them, which is { $size } cells
    }
note-picture-blocks =
    { $tone ->
        [light] read the picture as { $size } blocks, of which the light ones are walls
       *[dark] read the picture as { $size } blocks, of which the dark ones are walls
    }
note-no-grid = found no grid in the picture, so each pixel is a cell
note-no-grid-closed = found no grid in the picture, so each pixel is a cell, and all that is outside the maze is wall
note-dot =
    { $end ->
        [start] took the { $colour } mark at { $cell } as the start
       *[goal] took the { $colour } mark at { $cell } as the goal
    }
note-unknown-ground = read the picture as a robot's map, whose grey is unknown ground and so is wall
note-wall-colours = read { $colours } as wall, and every other colour as floor
note-picture-margin = left out what stands around the maze in the picture, which leaves { $size }
note-picture-scale = read the picture at { $pixels } pixels a cell, as { $size }
note-smaller-than-declared = the array is declared { $declared }; read the { $written } that is written out
note-moving-ai-moves = a Moving AI map is solved with 4 neighbours unless you choose other moves; its published lengths have 8, with diagonals of length 1.414, and so differ
note-header-columns-first = the header has the columns first, so its start and goal were read that way too
note-header-from-zero = the header's start or goal has a 0, so both were read as counted from 0
note-ends-on-line = took the numbers from line { $line } on for the ends, as { $axes } counted from { $base }
note-ends-beside-grid = took the numbers beside each grid for its ends, as { $axes } counted from { $base }
line-range = { $first } to { $last }
more-skipped-lines = { $count } more
note-skipped-lines =
    { $count ->
        [one] skipped line { $lines } ("{ $text }"), as no row of the maze and no header that fits it
       *[other] skipped lines { $lines } ("{ $text }", ...), as no row of the maze and no header that fits it
    }
note-other-grid =
    { $reason ->
        [commented-out] skipped the { $size } grid at line { $line }, as it is commented out
        [answer] skipped the { $size } grid at line { $line }, as its name or heading says that it is an answer
        [outside-samples] skipped the { $size } grid at line { $line }, as it is in no sample's input
        [solved-copy] skipped the { $size } grid at line { $line }, as it is the maze with a path drawn in
        [directions] skipped the { $size } grid at line { $line }, as it looks like a list of directions
        [positions] skipped the { $size } grid at line { $line }, as it looks like a list of positions
        [one-value] skipped the { $size } grid at line { $line }, as it is all one value
       *[unlike] skipped the { $size } grid at line { $line }, as it differs in layout or symbols from the maze that was read
    }
note-split-into-mazes = read { $count } mazes, split at blank lines or text
note-joined-over-blank-line = read the rows above and below the blank line before line { $line } as one maze
note-joined-over-gap = read both sides of the wider gap after cell { $cells } of each row as one maze
note-edge-of-spaces = took the spaces of line { $line } for a row of floor
note-left-out-spaces = left out the spaces before or after every row, which may be columns of floor
note-left-out-labels = left out the labels of the columns and rows
note-left-out-table-header = left out the table's header, as no row of the maze
note-empty-cells-are-floor = read empty cells as floor, whatever their colour, up to the last filled row and column
note-empty-edge-is-floor = read the empty rows or columns at the edge as floor
note-text-not-utf8 = some of the text is not in UTF-8, so its headings and any sample output were not understood; save the file as UTF-8, or paste it
note-left-out-margin = left out the empty cells around the outer wall

## Why a file was refused

refused-at = line { $line }, column { $column }: { $cause }
refused-empty = it is empty
refused-binary = it is not text or a picture: it is binary, or UTF-16 without a byte order mark
refused-no-maze = no maze was found; expected rows of 0 and 1, or of symbols such as # and .
refused-too-many-lines = it is past the limit of { $most } lines
refused-too-many-mazes = it is past the limit of { $most } mazes in one file
refused-too-many-cells = its mazes together are past the limit of { $most } cells in one file
refused-end-not-on-floor =
    { $end ->
        [start] the further start { $cell } is not on empty floor
       *[goal] the further goal { $cell } is not on empty floor
    }
refused-not-a-cost = { $symbol } is not a cost, which is a whole number from 0 to 255
refused-portal-cases = both { $small } and { $capital } are portals, and a portal's letter has only one case
refused-bad-toml = it is not valid Format 2: { $detail }
refused-later-format = it is Format { $number }, from a later release of Mazelens
refused-not-in-legend = { $symbol } is not in the legend
refused-spaces-in-grid = a space is not in the legend; if spaces part the cells, add the line spaced = true
refused-crowded-symbol = { $symbol } stands for two things that cannot share a cell
refused-ragged-row =
    { $cells ->
        [one] this row has { $cells } cell, but the maze is { $width } wide
       *[other] this row has { $cells } cells, but the maze is { $width } wide
    }
refused-header = the header says { $stated }, but the grid is { $found }
refused-cells-left-over =
    { $cells ->
        [one] the text has { $cells } cell, which is not a whole number of { $size } mazes
       *[other] the text has { $cells } cells, which is not a whole number of { $size } mazes
    }
refused-odd-cell = cell { $cell } is { $symbol }, which is not this maze's wall or floor
refused-unclear-walls = it is not clear which of { $symbols } are walls
refused-several-starts = { $symbol } marks the start, but { $count } cells have it
refused-no-such-symbol = no cell is { $symbol }, which was given a meaning; { $likely } may be meant
refused-no-such-mark =
    { $end ->
        [start] no cell is { $symbol }, which was given as the start
       *[goal] no cell is { $symbol }, which was given as the goal
    }
refused-end-outside =
    { $end ->
        [start] the start { $typed } is outside the { $size } maze, as { $axes } counted from { $base }
       *[goal] the goal { $typed } is outside the { $size } maze, as { $axes } counted from { $base }
    }
refused-repeated-row = this row is repeated with *; write its cells out
refused-elided-rows = rows are left out here; print the whole array
refused-array-cut-short = the array breaks off here; it may be cut short
refused-array-not-filled =
    { $cells ->
        [one] the array has { $cells } cell, which does not fill the declared { $declared }
       *[other] the array has { $cells } cells, which does not fill the declared { $declared }
    }
refused-drawing-cut-short = the drawing has no line of posts below this one; it may be cut short
refused-underscore-walls = walls that are drawn with _ and | are not read; draw them with + at the corners, or as blocks
refused-not-utf8 = the symbols of the grid are not in the UTF-8 encoding; save the file as UTF-8
refused-crop = the crop is not inside the picture, which is { $width } pixels wide and { $height } high
refused-damaged-picture = the picture cannot be read: { $detail }
refused-picture-too-large = the picture would take more than { $most } MiB, the limit for a file of its size
refused-picture-too-small = a picture of { $pixels } pixels cannot hold { $cells } cells
refused-no-such-colour = the picture has no colour { $symbol }; it has { $colours }
refused-not-a-robots-map = it has too much colour to be a robot's map, so it has no unknown ground
refused-unfit-options = some of what was chosen does not apply to this kind of file
refused-rival-options = two of the choices decide the same thing; keep one
doubts-joined = { $before }; also, { $next }
doubt-colours =
    { $count ->
        [one] it is not clear whether the colour { $colours } is wall or floor
       *[other] it is not clear whether the colours { $colours } are wall or floor
    }
doubt-tone = it is not clear whether the dark parts or the light parts are the walls
doubt-grid = the nearest grid, of { $size } cells, does not look like the picture when it is drawn again
doubt-too-large = the picture has more than { $most } pixels, so no grid was looked for in it
doubt-no-grid =
    { $ends ->
        [start] the picture has no grid, and no mark for the start
        [goal] the picture has no grid, and no mark for the goal
       *[both] the picture has no grid, and no marks for the start and the goal
    }
doubt-ends =
    { $ends ->
        [start] nothing shows where the start is
        [goal] nothing shows where the goal is
       *[both] nothing shows where the start and the goal are
    }
doubt-several-marks = more than two cells are marked, in { $colours }, so it is not clear which are the start and the goal
doubt-unread-ends = line { $line } seems to give a start or goal, which could not be read
refused-changed-illustration = it is a drawing by Mazelens that has been changed, so its maze cannot be read
refused-damaged-spreadsheet = it is a ZIP archive, but cannot be read as an .xlsx or .ods spreadsheet: { $detail }
refused-spreadsheet-too-large = it is past the limit for a spreadsheet, of { $cells } cells from A1 and { $mebibytes } MiB unpacked; save the maze as CSV
refused-no-maze-in-spreadsheet = no maze was found among the values of its cells; their colours and borders are not read
