// POJ 3984. The bounds test has `r < 0` twice, and lacks `c < 0`.
#include <cstdio>
#include <queue>

int wall[5][5], seen[5][5], from[5][5];
const int DOWN[] = {1, 0, 0, -1}, RIGHT[] = {0, -1, 1, 0};

void print(int r, int c) {
    if (r || c) print(r - DOWN[from[r][c]], c - RIGHT[from[r][c]]);
    printf("(%d, %d)\n", r, c);
}

int main() {
    for (auto &row : wall)
        for (int &cell : row) scanf("%d", &cell);
    std::queue<std::pair<int, int>> queue;
    queue.push({0, 0});
    seen[0][0] = 1;
    for (; !queue.empty(); queue.pop())
        for (int way = 0; way < 4; way++) {
            int r = queue.front().first + DOWN[way], c = queue.front().second + RIGHT[way];
            if (r < 0 || r > 4 || r < 0 || c > 4 || wall[r][c] || seen[r][c]) continue;
            seen[r][c] = 1;
            from[r][c] = way;
            queue.push({r, c});
        }
    print(4, 4);
}
