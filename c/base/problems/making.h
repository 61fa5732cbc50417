// Problems with making a word search. See base/problem_list.h.

// clang-format off
PROBLEM(TOO_MANY_TO_HIDE, "too-many-words", "the list has {0} words, and a word search takes at most {1}")
PROBLEM(TOO_LONG_TO_HIDE, "word-too-long", "this word is longer than the {0} letters that the largest grid has room for")
PROBLEM(CANNOT_BE_HIDDEN, "cannot-be-hidden", "\"{text}\" has a symbol that no tile can show; spell it out, or leave the entry out")
PROBLEM(WORDS_CLASH, "words-clash", "no grid was found that has each word only once; leave out the shortest words")
PROBLEM(MESSAGE_CLASHES, "words-clash", "no grid was found that has the message and each word only once; leave out the shortest words, or any that the message contains")

PROBLEM(PALINDROME, "palindrome", "\"{text}\" is a palindrome, so it is found both ways")
PROBLEM(SAME_LETTERS, "same-letters", "\"{text}\" has the same letters as an earlier entry, so the two share one place")
PROBLEM(WORD_INSIDE, "word-inside", "\"{text}\", so it is found more than once")
PROBLEM(MESSAGE_PADDED, "message-padded", "the leftover letters spell the message, and then filler follows (letters: {0}); more words or a smaller size would leave less")
PROBLEM(MESSAGE_HAS_DIGITS, "message-digits", "the message's digits were left out; spell numbers as words")
PROBLEM(MESSAGE_HAS_NO_LETTER, "no-message", "the message \"{text}\" has no letters")
// clang-format on
