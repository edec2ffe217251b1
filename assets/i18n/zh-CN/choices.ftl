### Simplified Chinese, translated by a model. The English file of this name has the notes for translators.

layout-spaced = 0 和 1，以空格分隔（Format 1）
layout-packed = 0 和 1，中间不分隔
layout-chars = 用 # 和 . 表示，带 S 和 G
layout-csv = 0 和 1，以逗号分隔
layout-json = 嵌套数组；起点、终点不在角上时用 2 和 3 标出
layout-c = 数组声明；起点、终点不在角上时用 2 和 3 标出
layout-movingai = Moving AI 的 .map 文件，不含起点和终点
layout-png = 每格一个像素的图片
layout-maze = 带图例和规则的 TOML，可保存任何迷宫（Format 2）

format-coords = 每行一个 (2, 1)
format-compact = 每行一个 (2,1)
format-pairs = 每行一个 2 1
format-arrows = (0,0)->(1,0)->...
format-moves = DDRRRRDD
format-steps = 步数，无解为 -1
format-cells = 格子数，无解为 -1
format-cost = 代价之和，无解为 -1
format-json = 每行一个对象，坐标总是从 0 开始的 [行, 列]

format-label-coords = (2, 1)
format-label-compact = (2,1)
format-label-pairs = 2 1
format-label-arrows = (0,0)->(1,0)
format-label-moves = 方向字母
format-label-steps = 步数
format-label-cells = 格子数
format-label-cost = 总代价
format-label-json = JSON

generator-backtracker = 曲折的长走廊；任意两格之间只有一条路
generator-prim = 许多短的死胡同；任意两格之间只有一条路
generator-kruskal = 纹理均匀；任意两格之间只有一条路
generator-wilson = 由随机游走无偏地生成；任意两格之间只有一条路
generator-division = 又长又直的墙；任意两格之间只有一条路
generator-braid = 带环的曲折走廊
generator-rooms = 每面墙上都有一扇门的房间
generator-cave = 圆润的洞穴
generator-random = 按给定密度随机放墙
generator-unique = 随机放墙，且最短路径唯一，与 OJ 题目一样

generator-label-backtracker = 递归回溯
generator-label-prim = Prim 算法
generator-label-kruskal = Kruskal 算法
generator-label-wilson = Wilson 算法
generator-label-division = 递归分割
generator-label-braid = 带环迷宫
generator-label-rooms = 房间
generator-label-cave = 洞穴
generator-label-random = 随机
generator-label-unique = 唯一最短路

mark-on-enqueue = 入队时标记，这是正确做法
mark-on-dequeue = 出队时标记，这是经典错误

heuristic-grid = 假如没有墙，到终点所需的步数：四方向时即曼哈顿距离
heuristic-straight = 到终点的直线距离，向下取整
heuristic-zero = 恒为 0，此时 A* 退化为 Dijkstra 算法
heuristic-triple = 曼哈顿距离的三倍：速度快，但可能高估而错过最优路径

heuristic-label-grid = 曼哈顿距离
heuristic-label-straight = 直线距离
heuristic-label-zero = 恒为 0
heuristic-label-triple = 高估：3 × 曼哈顿距离

question-path = 最短路径
question-distances = 每个格子的距离
question-queue = BFS 每一步的队列

picture-gif = 搜索过程的动画

algorithm-bfs = BFS
algorithm-dfs = DFS
algorithm-astar = A*
algorithm-bidirectional = 双向 BFS
algorithm-dijkstra = Dijkstra
algorithm-zero-one = 0-1 BFS
algorithm-greedy = 贪心

paper-a4 = A4
paper-letter = Letter

printout-distances = 每个格子到起点的距离，不可达为 -1
printout-drawn = 迷宫本身，路径用 * 标出
