// Every error and warning: its constant, the name that programs see, and the sentence that people
// see. {0}, {1} and {2} stand for a Problem's numbers, and {text} for its text.
// No include guard: problem.h and problem.c each define PROBLEM and expand the list.

// clang-format off
PROBLEM(OUT_OF_MEMORY, "out-of-memory", "there is not enough memory for this job")
PROBLEM(MORE_WARNINGS, "more-warnings", "{0} more warnings, from this line on, are not shown")

// Reading files
PROBLEM(TOO_LARGE, "too-large", "the file is larger than the limit of {0} MiB")
PROBLEM(BINARY, "binary", "this is a binary file, not text (it holds control character {0})")
PROBLEM(NOT_PLAIN_TEXT, "not-plain-text", "this is {text}, not plain text; save it as .txt or .csv")
PROBLEM(EMPTY, "empty", "the file is empty, or has only blank lines and comments")
PROBLEM(TITLE_SKIPPED, "title-skipped", "skipped \"{text}\" as a title")
PROBLEM(TITLE_KEPT, "title-kept", "read \"{text}\" as data; if it is a title, put # before it")
PROBLEM(WRONG_KIND, "wrong-kind", "this looks like {text}")

// Reading decks and moves
PROBLEM(NOT_A_CARD, "not-a-card", "\"{text}\" is not a card; cards are the letters A to Z and a to z")
PROBLEM(NO_CARDS, "no-cards", "the deck has no cards")
PROBLEM(TOO_MANY_CARDS, "too-many-cards", "too many cards: {0}, where a deck has at most {1}")
PROBLEM(ODD_CARDS, "odd-cards", "an odd number of cards ({0}), where a deck has an even number{text}")
PROBLEM(WRONG_CARDS, "wrong-cards", "not a deck of {0} cards{text}")
PROBLEM(DECK_JOINED, "deck-joined", "read these {0} lines as one deck of {1} cards")
PROBLEM(SEVERAL_DECKS, "several-decks", "{0} decks, where one is wanted")
PROBLEM(TOO_MANY_DECKS, "too-many-decks", "more decks than the limit of {0}")
PROBLEM(NOT_A_MOVE, "not-a-move", "\"{text}\" is not a move; the moves are C, S and F, and their count may follow")
PROBLEM(WRONG_MOVE_COUNT, "wrong-move-count", "the count says {text}, but the number of moves is {0}")

// Reading games
PROBLEM(NOT_A_TILE, "not-a-tile", "\"{text}\" is not a tile; tiles are the letters A to Z")
PROBLEM(GAME_LENGTH, "game-length", "this game has {0} letters, where the others have {1}")
PROBLEM(ROW_LENGTH, "row-length", "this row has {0} letters, where the grid's other rows have {1}{text}")
PROBLEM(SIZE_MISMATCH, "size-mismatch", "this line has {0} letters, where the size asked for needs {1} a row or {2} a game")
PROBLEM(ROWS_MISSING, "rows-missing", "the grid that starts here has {0} of the {1} rows that the size asked for needs")
PROBLEM(GRID_TOO_LARGE, "grid-too-large", "a grid may be from 1 to {0} letters wide and high, and this one is not")
PROBLEM(TOO_MANY_GAMES, "too-many-games", "more games than the limit of {0}")
PROBLEM(QU_JOINED, "qu-joined", "read QU as one tile, to make the letters fit (lines like this: {0})")
PROBLEM(SINGLE_ROW, "single-row", "read these {0} letters as a grid of one row; a square on one line has 9, 16, 25 or 36, and any other grid needs a line for each row")
PROBLEM(SIZE_GUESSED, "size-guessed", "read as {text}")

// Reading words
PROBLEM(UNSPELLABLE, "unspellable", "skipped {0} {text}")
PROBLEM(NO_WORDS, "no-words", "no entry can be spelt in A to Z; the first is \"{text}\"")
PROBLEM(WORDS_JOINED, "words-joined", "read \"{text}\" as one word; part words with commas or new lines")
PROBLEM(TOO_MANY_WORDS, "too-many-words", "more words than the limit of {0}")

// Solving decks
PROBLEM(TARGET_SIZE, "target-size", "the deck has {0} cards, but the target has {1}")
PROBLEM(UNSOLVABLE_MIRROR, "unsolvable-mirror", "no moves can solve this deck: {text} should mirror each other, one as far from the top as the other is from the bottom, because no move parts such a pair; they are cards {0} and {1} of {2}")
PROBLEM(UNSOLVABLE_PAIRS, "unsolvable-pair-parity", "no moves can solve this deck: its mirrored pairs are an odd number of swaps from their order, and with {0} cards every move makes an even number")
PROBLEM(UNSOLVABLE_HALVES, "unsolvable-half-parity", "no moves can solve this deck: an odd number of the cards in its top half ({1}) belong in the bottom half, and with {0} cards that number stays odd")
PROBLEM(UNSOLVABLE_UNREACHED, "unsolvable-unreached", "no moves can solve this deck: with {0} cards the moves reach only {1} orders, and the wanted one is not among them")
PROBLEM(SCRAMBLE_SIZE, "scramble-size", "a deck has an even number of cards, from 2 to {0}")
PROBLEM(SCRAMBLE_TOO_LARGE, "scramble-too-large", "a scramble makes from 1 to {0} decks, with at most {1} moves")

// Searching grids
PROBLEM(TOO_MANY_OCCURRENCES, "too-many-occurrences", "the listed words occur more than {0} times in this grid, which is the limit for one grid; use a shorter list or a smaller grid")
PROBLEM(TOO_MUCH_WORK, "too-much-work", "searching this grid takes more than {0} steps, which is the limit for one grid: its letters nearly spell some long words in too many ways; leave those words out or use a smaller grid")

// clang-format on
