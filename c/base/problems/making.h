// Problems with making a word search. See base/problem_list.h.

// clang-format off
PROBLEM(TOO_MANY_TO_HIDE, "too-many-words", "the list has {0} words, and a word search takes at most {1}")
PROBLEM(TOO_LONG_TO_HIDE, "word-too-long", "this word is longer than the {0} letters that the largest grid has room for")
PROBLEM(CANNOT_BE_HIDDEN, "cannot-be-hidden", "\"{text}\" has a symbol that no tile can show; spell it out, or leave the entry out")
PROBLEM(ONE_OR_HEADINGS, "two-readings", "this could be one list, or have a title at the top of each block of words", "give `lists one` or `lists headings`")
PROBLEM(ONE_OR_ROWS, "two-readings", "this table could be one list, or have a title and its words in each row", "give `lists one` or `lists rows`")
PROBLEM(ONE_OR_COLUMNS, "two-readings", "this table could be one list, or have a title and its words in each column", "give `lists one` or `lists columns`")
PROBLEM(TWO_TABLES, "two-readings", "this table could be one list, or have a title and its words in each row or in each column", "give `lists one`, `lists rows` or `lists columns`")
PROBLEM(TITLE_ALONE, "no-words", "there are no words after the title \"{text}\"")
PROBLEM(TOO_MANY_PUZZLES, "too-many-puzzles", "that would be {0} puzzles, and the limit is {1}")
PROBLEM(TOO_FEW_GRIDS, "too-few-grids", "no more different grids were found at this size (found: {0})", "a larger `size` has room for more")
PROBLEM(WORDS_CLASH, "words-clash", "no grid was found that has each word only once; leave out the shortest words")
PROBLEM(MESSAGE_CLASHES, "words-clash", "no grid was found that has the message and each word only once; leave out the shortest words, or any that the message contains")

PROBLEM(PALINDROME, "palindrome", "\"{text}\" is a palindrome, so it is found both ways")
PROBLEM(SAME_LETTERS, "same-letters", "\"{text}\" has the same letters as an earlier entry, so the two share one place")
PROBLEM(WORD_INSIDE, "word-inside", "\"{text}\", so it is found more than once")
PROBLEM(MESSAGE_PADDED, "message-padded", "the message is the first {0} leftover letters, and filler follows")
PROBLEM(MESSAGE_SPACED, "message-spaced", "the words could not be made to come between the message's letters, so it takes one leftover letter in every {1}")
PROBLEM(MESSAGE_HAS_DIGITS, "message-digits", "the message's digits are not hidden in the grid; spell numbers as words")
PROBLEM(MESSAGE_HAS_NO_LETTER, "no-message", "the message \"{text}\" has no letters")
// clang-format on
