// The breadth-first search that most students hand in, with an optional fault. See class.bash.
#include <cstdlib>
#include <iostream>
#include <queue>
#include <string>
#include <unistd.h>
#include <unordered_map>
#include <vector>

int main() {
    const std::string fault = FAULT;
    std::string start, goal;
    std::cin >> start >> goal;
    if (fault == "waits")
        pause();
    std::vector<char> hoard(fault == "large" ? 300 << 20 : 1, 1);
    std::unordered_map<std::string, int> distance = {{start, 0}};
    std::queue<std::string> open({start});
    for (; !open.empty() && open.front() != goal; open.pop()) {
        const std::string board = open.front();
        const int blank = int(board.find('.'));
        for (int cell : {blank - 3, blank + 3, blank % 3 ? blank - 1 : -1, blank % 3 < 2 ? blank + 1 : -1}) {
            if (cell < 0 || cell > 8)
                continue;
            std::string next = board;
            std::swap(next[blank], next[cell]);
            if (distance.emplace(next, distance[board] + 1).second)
                open.push(next);
        }
    }
    if (open.empty() && fault == "crashes")
        std::abort();
    while (open.empty() && fault == "slow")
        getpid();
    std::cout << (open.empty() ? fault == "wrong" ? 0 : -1 : distance[goal] * hoard[0]) << '\n';
}
