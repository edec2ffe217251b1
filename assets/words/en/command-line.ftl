### What only the command line says. No other file may name a flag.

## The remedies of a reading

flag-walls = --walls SYMBOL
flag-walls-zero = --walls 0
flag-size = --size RxC
flag-end =
    { $end ->
        [start] --start ROW,COL
       *[goal] --goal ROW,COL
    }
flag-either-end = --start or --goal ROW,COL
changed-by-flag = { $note }; { $flag } changes that

advice-odd-cell = { $refusal }; correct it, or give its meaning with --walls, --start or --goal
advice-unclear-walls = { $refusal }; name each wall symbol with --walls SYMBOL
advice-header = { $refusal }; correct one of them, or give the size with --size RxC
advice-cells-left-over = { $refusal }; check --size
advice-several-starts = { $refusal }; keep one, or choose with --start ROW,COL
advice-no-such-mark = { $refusal }; give a symbol that the maze has, or ROW,COL

## Options

option-order = an order has each of D, L, R and U once, such as DLRU
