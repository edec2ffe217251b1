### Simplified Chinese, translated by a model. The English file of this name has the notes for translators.

sheet-title-path =
    { $measure ->
        [cost] 代价最小的路径
       *[steps] 最短路径
    }
sheet-title-distances = 迷宫中的距离
sheet-title-queue = 手工模拟广度优先搜索
sheet-key-title = 答案：{ $title }
sheet-number = 第 { $number } 份
sheet-name = 姓名
sheet-path =
    { $measure ->
        [cost] 求从 S 到 G 代价最小的路径；代价相同时取步数最少的。黑色格子是墙。画出路径，写出代价，并从 S 开始依次列出每一步到达的格子。
       *[steps] 求从 S 到 G 的最短路径。黑色格子是墙。画出路径，写出步数，并从 S 到 G 依次列出经过的格子。最短路径只有一条。
    }
sheet-distances =
    { $measure ->
        [cost] 在每个白色格子里写出从 S 出发、停在该格的最小代价，S 处为 0。黑色格子是墙。无法停留的格子留空。
       *[steps] 在每个白色格子里写出从 S 到该格的最少步数，S 处为 0。黑色格子是墙。无法到达的格子留空。
    }
sheet-queue = 从 S 开始进行广度优先搜索。黑色格子是墙。每次出队之前，从队首起写出整个队列。格子入队时即作标记，不重复入队。G 到达队首时停止；有的行可能用不到。
sheet-moves = 每一步可以走的方向：{ $directions }。
sheet-order = 按以下顺序扩展邻格：{ $directions }。
sheet-cuts-corners = 斜走时两侧可以有墙。
sheet-keeps-corners = 斜走时两侧都不能有墙。
sheet-slides = 每一步都一直滑行，直到碰到墙或边界。
sheet-breaks = 路径最多可以穿过 { $most } 个黑色格子。
sheet-other-rules = 其他规则：{ $rules }。
sheet-costs = 每进入一个白色格子，代价为 1。
sheet-notation = 格子写成 { $axes }，从 { $base } 开始编号。
sheet-length =
    { $measure ->
        [cost] 代价
       *[steps] 步数
    }
sheet-cells = 格子
sheet-answer =
    { $measure ->
        [cost] 第 { $number } 份：代价 { $cost }，{ $steps } 步
       *[steps] 第 { $number } 份：{ $steps } 步
    }
sheet-footer = Mazelens，第 { $seed } 套

sheets-count = 一套可以有 1 到 { $most } 份
sheets-too-large = 练习卷的迷宫最多 { $most } 行、{ $most } 列，这样格子里才写得下字
sheets-too-large-for-queue = 迷宫不超过 { $most } 格时，队列变化表才能放进一页
sheets-queue-needs-plain-moves = 队列变化表只适用于普通 BFS，而这些规则有代价，或要统计破墙、转弯的次数
sheets-no-route = 按这些走法，这种尺寸的迷宫中两个角之间没有路径
sheets-no-such-length = 这种尺寸的迷宫中，没有步数在该范围内的路径；没有墙时是 { $fewest } 步，而绕墙通常增加偶数步
sheets-too-few =
    { $found ->
        [0] 没有找到这种尺寸、步数在该范围内的迷宫；请减少步数，或加大尺寸
       *[other] 需要 { $wanted } 个不同的迷宫，只找到 { $found } 个；请放宽步数范围，或加大尺寸
    }
sheets-range = { $fewest } 到 { $most }
