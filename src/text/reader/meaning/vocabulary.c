#include "text/reader/meaning/vocabulary.h"

/* In lower case and without accents. A plural in -s needs no entry. An entry in Cyrillic is a stem,
 * and one in Chinese or Japanese may stand anywhere in a name. */
static const struct {
    uint32_t kinds;
    const char *words;
} table[] = {
    {WORD_START, "start starting initial init inicial inicio initiale depart anfang anfangs "
                 "ausgangs iniziale inizio partenza awal начал исходн старт "
                 "初始 起始 初态 开始 初期 開始 最初 スタート"},
    {WORD_GOAL, "goal target objetivo alvo objectif cible ziel obiettivo traguardo tujuan sasaran "
                "целев цель цели конечн финальн 目标 终态 最终 终止 结束 目標 最終 終了 ゴール"},
    {WORD_WEAK_START, "source src origen origem"},
    {WORD_WEAK_GOAL, "final end dest dst destination destino meta finale fin fim ende akhir"},
    {WORD_WEAK_START | WORD_PREPOSITION, "from 从"},
    {WORD_WEAK_GOAL, "but"},
    {WORD_WEAK_GOAL | WORD_PREPOSITION, "to 到"},

    {WORD_BOARD, "board tablero tabuleiro plateau brett spielfeld tavola papan доск 棋盘 盤面"},
    {WORD_BOARD | WORD_TILE, "tiles"},
    {WORD_TILE, "tile"},
    {WORD_STATE, "state estado etat zustand stato keadaan kondisi состоян 状态 局面 状態"},
    {WORD_PUZZLE, "puzzle npuzzle grid taquin grille griglia"},
    {WORD_NOUN, "config configuration layout matrix mat node arrangement configuracion "
                "configuracao konfiguration configurazione konfigurasi matriz matrice matriks "
                "конфигурац расстановк матриц 配置 排列 布局"},
    {WORD_POSITION, "position pos location index indice coord coordinate place posicion posicao "
                    "posizione posisi позици 位置"},
    {WORD_ATTRIBUTE, "id name type kind mode value val number num symbol char marker sign"},
    {WORD_FILLER, "the and is of for as shown below denotes represents level a b c d p q x y "
                  "de del da do du der di el le la il 为 是 的 の"},
    {WORD_TITLE, "easy medium hard hardest simple difficult solvable unsolvable scrambled shuffled "
                 "random test case example sample problem instance input given data my our this "
                 "first second third one two three eight fifteen sliding slide game n current"},

    {WORD_TYPE, "int integer uint short long byte float double str string bool auto const static "
                "let var val mut new return public private self std u i unsigned"},
    {WORD_LIST, "list array arr vector vec tuple deque seq bytearray ndarray tensor constant frame "
                "slice mutable immutable deep copy rbind vstack stack"},
    {WORD_CALL, "solve solver solution search find run print println log assert equal check make "
                "use freeze create bfs dfs astar star ida idastar ucs greedy path shortest"},
    {WORD_ARGUMENT, "dtype device requires grad heuristic algorithm method verbose parent depth "
                    "cost move limit max"},

    {WORD_HEIGHT, "rows nrow nrows height high ny filas linhas lignes zeilen righe baris alto "
                  "altura hauteur hohe hoehe altezza tinggi строк высот 行数 高度 高さ"},
    {WORD_WIDTH, "ncol ncols width wide w nx ancho anchura largura largeur breite larghezza lebar "
                 "ширин 宽 幅"},
    {WORD_WIDTH | WORD_LAYOUT,
     "cols columns columnas colunas colonnes spalten colonne kolom столб 列数"},
    {WORD_ROW, "row line 行"},
    {WORD_COLUMN, "col column"},
    {WORD_COUNT, "count nb nr no total"},
    {WORD_SIZE,
     "size shape dim dimension side tamano tamanho taille ukuran размер 大小 尺寸 サイズ"},

    {WORD_BLANK, "blank empty hole vacio hueco vazio vide leer vuoto kosong пуст 空格 空白"},
    {WORD_WEAK_BLANK, "gap space zero"},
    {WORD_EACH, "each every per 每 各"},
    {WORD_ROW | WORD_LAYOUT, "byrow"},
    {WORD_LAYOUT,
     "positions locations indices indexes coords coordinates posiciones posicoes positionen "
     "posizioni columnwise colwise major fortran transpose transposed transposition inverse "
     "spaltenweise 按列 列优先 转置"},
    {WORD_REARRANGING, "reverse reversed flip fliplr flipud mirror rot rotate roll shuffle permute "
                       "swap swapaxes sort sorted reshape"},
};

/* ---- The hash table ---- */

enum {
    SLOTS = sizeof((vocabulary *)0)->slots / sizeof(uint64_t),
    LONGEST_WORD = 24
};

/* Each slot has a word's hash, with its row of the table in the lowest byte. */
static uint64_t *slot_of(vocabulary *words, const uint32_t *letters, int count, uint64_t *hash) {
    *hash = 1;
    for (int i = 0; i < count; i++)
        *hash = (*hash ^ *hash >> 31 ^ letters[i]) * UINT64_C(0x9E3779B97F4A7C15);
    *hash = (*hash | 0x100) & ~UINT64_C(0xFF);
    size_t slot = (size_t)(*hash >> 40) % SLOTS;
    while (words->slots[slot] && (words->slots[slot] ^ *hash) > 0xFF)
        slot = (slot + 1) % SLOTS;
    return &words->slots[slot];
}

static void fill(vocabulary *words) {
    for (size_t i = 0; i < sizeof table / sizeof *table; i++) {
        for (item_cursor each = items_of(span_of(table[i].words), ' '); jg_next_item(&each);) {
            uint32_t letters[LONGEST_WORD];
            int count = 0;
            while (span_size(each.item))
                letters[count++] = jg_take_character(&each.item);
            uint64_t hash, *slot = slot_of(words, letters, count, &hash);
            *slot = *slot ? *slot : hash | i;
        }
    }
    words->is_filled = true;
}

/* 0 if there is no such entry. */
static uint32_t look_up(vocabulary *words, const uint32_t *letters, int count) {
    uint64_t hash, found = *slot_of(words, letters, count, &hash);
    return found ? table[found & 0xFF].kinds : 0;
}

static uint32_t look_up_latin(vocabulary *words, const uint32_t *letters, int count) {
    uint32_t kinds = look_up(words, letters, count);
    if (!kinds && count > 3 && letters[count - 1] == 's' &&
        (kinds = look_up(words, letters, count - 1)))
        kinds |= WORD_PLURAL;
    return kinds;
}

/* ---- Names ---- */

/* In lower case and without its accent; or 0 if it is no letter. */
static uint32_t plain_letter(uint32_t code) {
    if (code < 0x80)
        return is_letter((char)code) ? code | 0x20 : 0;
    if (code >= 0xC0 && code <= 0xFF)
        return code == 0xD7 ? 0 : (uint32_t) "aaaaaaaceeeeiiiidnoooooxouuuuyps"[code & 0x1F];
    if (code >= 0x410 && code <= 0x42F)
        return code + 0x20;
    return code < 0xC0 || (code >= 0x2000 && code < 0x3040) ? 0 : code;
}

/* Takes the next run of letters. A capital begins a new one, as in goalState and NPuzzle. */
static int take_letters(span *name, uint32_t letters[LONGEST_WORD]) {
    int count = 0;
    for (span rest = *name; span_size(rest) && count < LONGEST_WORD; *name = rest) {
        const char *at = rest.start;
        uint32_t code = jg_take_character(&rest), letter = plain_letter(code);
        bool is_capital = code >= 'A' && code <= 'Z';
        bool begins_word =
            count &&
            ((is_capital && (at[-1] >= 'a' || (span_size(rest) && at[1] >= 'a' && at[1] <= 'z'))) ||
             (letter < 0x3040) != (letters[0] < 0x3040));
        if (count && (!letter || begins_word))
            break;
        if (letter && (code < 0x300 || code > 0x36F))
            letters[count++] = letter;
    }
    return count;
}

static void add_word(meaning *said, uint32_t kinds) {
    said->first_kind = said->kinds ? said->first_kind : kinds;
    said->kinds |= kinds;
    name_kind is = kinds & WORD_START ? START : kinds & WORD_GOAL ? GOAL : UNNAMED;
    if (is && is != said->roles[0])
        said->roles[said->roles[0] != UNNAMED] = is;
    bool is_foreign =
        !(kinds & (WORDS_FOR_BOARDS | WORDS_FOR_ROLES | WORD_FILLER | WORD_POSITION | WORD_LIST));
    said->unknown_before += is_foreign && !said->roles[0];
    said->has_unknown_after = !is && (said->has_unknown_after || (is_foreign && said->roles[0]));
}

static void add_latin(vocabulary *words, meaning *said, const uint32_t *letters, int count) {
    enum {
        SHORTEST_PART = 3
    };
    uint32_t whole = look_up_latin(words, letters, count);
    for (int cut = count - SHORTEST_PART; !whole && cut >= SHORTEST_PART; cut--) {
        uint32_t first = look_up(words, letters, cut);
        if (first && (whole = look_up_latin(words, letters + cut, count - cut)))
            add_word(said, first);
    }
    add_word(said, whole ? whole : WORD_UNKNOWN);
}

/* Takes the longest entry at each place. Two unknown characters count as a word. */
static void add_other_script(vocabulary *words, meaning *said, const uint32_t *letters, int count) {
    bool has_spaces = letters[0] < 0x3040;
    for (int at = 0, unknown = 0, size; at < count; at += has_spaces ? count : size ? size : 1) {
        size = count - at < 12 ? count - at : 12;
        while (size && !look_up(words, letters + at, size))
            size--;
        unknown = size ? 0 : unknown + 1;
        if (size || unknown % 2)
            add_word(said, size ? look_up(words, letters + at, size) : WORD_UNKNOWN);
    }
}

meaning jg_meaning_of(vocabulary *words, span name) {
    if (!words->is_filled)
        fill(words);
    meaning said = {0};
    bool is_identifier = !has_any_of(jg_trim(name), " ");
    uint32_t letters[LONGEST_WORD];
    for (int count; (count = take_letters(&name, letters));)
        (letters[0] < 0x80 ? add_latin : add_other_script)(words, &said, letters, count);
    said.speaks_of_layout =
        said.kinds & WORD_COLUMN ||
        (said.kinds & WORD_LAYOUT && (said.kinds & WORD_WIDTH || !(said.kinds & WORD_ROW))) ||
        (said.kinds & WORD_POSITION && said.kinds & (WORD_TILE | WORD_EACH));

    /* A word with other uses names a board only if the rest is about boards too. */
    uint32_t weak = said.kinds & (WORD_WEAK_START | WORD_WEAK_GOAL);
    bool is_plain = has_only_kinds(said, weak | WORD_PREPOSITION | WORDS_FOR_BOARDS |
                                             WORD_POSITION | WORD_LIST | WORD_FILLER);
    bool counts = said.kinds & WORD_PREPOSITION ? is_plain && said.first_kind & WORD_PREPOSITION
                  : is_identifier               ? true
                                                : is_plain && said.kinds & ~(weak | WORD_FILLER);
    if (!said.roles[0] && weak && counts)
        said.roles[0] = weak == WORD_WEAK_GOAL ? GOAL : weak == WORD_WEAK_START ? START : UNNAMED;
    return said;
}

/* ---- Keys ---- */

static key_kind key_of_blank(meaning said) {
    uint32_t plain = WORD_BLANK | WORD_TILE | WORD_ATTRIBUTE | WORD_TYPE | WORD_FILLER;
    if (said.kinds & (WORD_POSITION | WORD_ROW | WORD_COLUMN | WORD_COUNT | WORD_PLURAL))
        return KEY_OTHER;
    return has_only_kinds(said, plain) ? KEY_BLANK : KEY_MAYBE_BLANK;
}

static key_kind key_of_shape(meaning said) {
    uint32_t plain = WORD_BOARD | WORD_PUZZLE | WORD_NOUN | WORD_TYPE | WORD_TITLE | WORD_COUNT |
                     WORD_ATTRIBUTE | WORD_FILLER;
    bool is_counted = said.kinds & (WORD_COUNT | WORD_ATTRIBUTE | WORD_TITLE);
    if (has_only_kinds(said, plain | WORD_SIZE) && !(said.kinds & WORD_FILLER))
        return KEY_SHAPE;
    if (said.first_kind == WORD_HEIGHT && said.kinds == (WORD_HEIGHT | WORD_WIDTH | WORD_LAYOUT))
        return KEY_SHAPE; /* rows, cols = 2, 3 */
    if (said.kinds & WORD_SIZE)
        return KEY_MAYBE_SIDE; /* as in size_x or tile_size */
    if (has_only_kinds(said, plain | WORD_HEIGHT | (is_counted ? WORD_ROW : 0)))
        return KEY_ROWS;
    if (has_only_kinds(said, plain | WORD_WIDTH | WORD_LAYOUT | (is_counted ? WORD_COLUMN : 0)))
        return KEY_COLS;
    return KEY_MAYBE_SIDE;
}

static key_kind find_key(vocabulary *words, span name) {
    static const struct {
        const char *names;
        key_kind key;
    } exact[] = {{"id", KEY_ID},
                 {"g f", KEY_COST},
                 {"h m r c x y stride 行 列", KEY_MAYBE_SIDE},
                 {"custom", KEY_CUSTOM},
                 {"only", KEY_ONLY},
                 {"label", KEY_LABEL},
                 {"goal", KEY_GOAL},
                 {"order format encoding", KEY_LAYOUT},
                 {"wall walls obstacles blocked", KEY_WALLS}};
    for (size_t i = 0; i < sizeof exact / sizeof *exact; i++)
        if (jg_span_is(name, exact[i].names))
            return exact[i].key;
    meaning said = jg_meaning_of(words, name);
    uint32_t of_board = WORDS_FOR_BOARDS | WORD_POSITION | WORD_LIST | WORD_FILLER | WORD_TYPE;
    bool is_about_axis =
        span_size(name) > 2 && is_one_of((char)(name.end[-1] | 0x20), "xy") &&
        (name.end[-2] == '_' || (name.end[-2] >= 'a' && name.end[-1] < 'a')); /* emptyX, size_y */
    if (said.kinds & (WORD_BLANK | WORD_WEAK_BLANK))
        return is_about_axis || starts_with(name, "is") ? KEY_OTHER : key_of_blank(said);
    if (said.kinds & WORD_LAYOUT && said.kinds & WORD_ROW)
        return KEY_BY_ROW;
    bool is_side =
        said.kinds & WORD_WIDTH || (said.kinds & WORD_COLUMN && !(said.kinds & WORD_LAYOUT));
    if (said.speaks_of_layout && !is_side)
        return KEY_LAYOUT;
    if (said.roles[0] == GOAL)
        return said.kinds & (WORD_GOAL | WORDS_FOR_BOARDS) && said.first_kind != WORD_FILLER &&
                       !is_about_axis &&
                       has_only_kinds(said, of_board | WORDS_FOR_ROLES | WORD_ATTRIBUTE)
                   ? KEY_TARGET
                   : KEY_MAYBE_GOAL;
    if (said.roles[0] == START)
        return said.kinds & WORD_START && has_only_kinds(said, of_board | WORD_START) ? KEY_START
                                                                                      : KEY_SOURCE;
    if (said.kinds & (WORD_HEIGHT | WORD_WIDTH | WORD_ROW | WORD_COLUMN | WORD_SIZE) ||
        is_about_axis)
        return is_about_axis ? KEY_MAYBE_SIDE : key_of_shape(said);
    return !has_only_kinds(said, of_board | WORD_TITLE) ? KEY_OTHER
           : said.kinds & (WORD_BOARD | WORD_TILE)      ? KEY_BOARD
           : said.kinds & WORD_STATE                    ? KEY_STATE
           : said.kinds & WORD_PUZZLE                   ? KEY_PUZZLE
                                                        : KEY_OTHER;
}

/* Every record of a file has the same names. */
key_kind jg_key_of(vocabulary *words, span name) {
    uint64_t hash = hash_of(name), *recent = &words->recent_keys[hash & 0xFF];
    hash = (hash | 0x100) & ~UINT64_C(0xFF);
    if ((*recent ^ hash) > 0xFF)
        *recent = hash | find_key(words, name);
    return (key_kind)(*recent & 0xFF);
}
