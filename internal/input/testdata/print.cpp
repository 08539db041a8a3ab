#include <iostream>
#include <sstream>
using namespace std;

int main(int, char **argv) {
    stringstream boards(argv[2]);
    for (string board; boards >> board;)
        for (char marker : {'_', '#', '\0'})
            for (string gap : {"", " "}) {
                for (char cell : board + "/")
                    if (cell == '/') cout << endl;
                    else cout << (cell == '.' ? marker : cell) << gap;
                cout << '\f';
            }
}
