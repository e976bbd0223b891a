// What `split` is timed against: FOLDER COUNT creates and renames that many small files, and does nothing else.

#include <cstdio>
#include <string>

#include <fcntl.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    if (argc != 3 || chdir(argv[1]) != 0)
        return 2;
    const std::string text(300, 'x');
    for (long number = 0, count = std::stol(argv[2]); number < count; ++number) {
        const std::string name = "bk" + std::to_string(number) + ".xml";
        const int file = open("chunk.tmp", O_WRONLY | O_CREAT | O_EXCL, 0666);
        if (write(file, text.data(), text.size()) < 0 || close(file) != 0
            || std::rename("chunk.tmp", name.c_str()) != 0)
            return 1;
    }
    return 0;
}
