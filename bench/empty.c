/* What any C program costs to start and end. */
int main(void) {
    return 0;
}
