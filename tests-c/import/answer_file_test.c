// Contest entries, from their text to their verdicts.
#include "import/deck/answer_file.h"

#include "support/goals.h"
#include "support/reading.h"
#include "support/test_text.h"
#include "support/testing.h"

// Solved by SCF3, 0 and C1.
static const Text DECKS = {.utf8 = {(const uint8_t *)"CAcaDBdb\nABab\nabcABC", 20}};

// Each fault as CODE@LINE, and then the score as CARDS IN PLACE/MOVES.
static bool describe_submission(Arena *arena, Span bytes, Writer *out, Report *report) {
  const Text *text = test_text_open(arena, bytes, report);
  AnswerFile file;
  DeckFile decks;
  if (!text || !deck_file_read(arena, &DECKS, true, &decks, report) ||
      !answer_file_read(arena, text, &decks, &file, report))
    return false;
  Score score = {0};
  for (uint32_t i = 0; i < decks.count; i++) {
    DeckPuzzle puzzle = puzzle_of_record(&decks.records[i]);
    Verdict verdict;
    if (!judge_claim(arena, &puzzle, i + 1, &file.claims[i], &verdict)) {
      out->length = 0;
      return report_out_of_memory(report);
    }
    score_add(&score, &file.claims[i], &verdict);
    for (unsigned fault = 0; fault < verdict.fault_count; fault++) {
      write_code_and_line(&verdict.faults[fault], out);
      write_char(out, ' ');
    }
  }
  write_number(out, score.in_place);
  write_char(out, '/');
  write_number(out, score.moves);
  if (file.surplus.code) write_char(out, ' ');
  if (file.surplus.code) write_code_and_line(&file.surplus, out);
  return true;
}

TEST(a_submission_reads_the_same_however_saved) {
  assert_reads_however_saved(describe_submission, "SCF3\n0\nC1\n", "18/4");
  ASSERT_READINGS(describe_submission, {"s c f 3\n0\nc,1", "18/4"}, {"SCF3\n\n0\n\nC1", "18/4"},
                  {"Deck 1: SCF3\nDeck 2: 0\nDeck 3: C1", "18/4"},
                  {"Answers:\nSCF3\n0\nC1", "18/4"});
}

TEST(a_name_or_a_remark_takes_no_deck) {
  ASSERT_READINGS(
      describe_submission, {"Team Blue\nSCF3\n0\nC1", "18/4 +title-skipped@1"},
      {"Alice\nRoom 4\n\nSCF3\n0\nC1\n\nGood luck",
       "18/4 +title-skipped@1 +title-skipped@2 +title-skipped@8"},
      {"Team Blue\n\nSCF3\n0", "no-answer@0 12/3 +title-skipped@1"},
      {"Team 7\n------\nSF2\n0\nC1", "not-in-order@3 10/3 +title-skipped@1"},
      {"Name: Jo\nSCF3\n0\nC1\nTime: 2 minutes", "18/4 +title-skipped@1 +title-skipped@5"});
}

TEST(words_in_place_of_an_answer_keep_their_deck) {
  ASSERT_READINGS(describe_submission, {"no idea\n0\nC1", "not-a-move@1 10/1"},
                  {"SCF3\n?\nC1", "not-a-move@2 18/4"},
                  {"1: none\n2: 0", "not-a-move@1 no-answer@0 4/0"});
}

TEST(a_label_says_which_deck_is_answered) {
  ASSERT_READINGS(describe_submission, {"Deck 1: SCF3\nDeck 3: C1", "no-answer@0 18/4"},
                  {"Jo\n3) C1\n1. SCF3\n0", "18/4 +title-skipped@1"},
                  {"1,SCF3\n2,0\n3 - c1.", "18/4"}, {"Deck 3\n\nC1\n\nDeck 1:\nSCF3\n0", "18/4"},
                  {"CAcaDBdb: SCF3\nABab: 0\nAnswer 3: C1", "18/4"},
                  {"SCF3\n0\nC1\nDeck 2: FF2", "18/4 extra-answers@4"},
                  {"SCF3\n0\nDeck 4: C1", "no-answer@0 12/3 extra-answers@3"});
}

TEST(a_longer_answer_is_right_and_scores_its_length) {
  ASSERT_READINGS(describe_submission, {"SCF3\nFF2\nCCC3", "18/8"});
}

TEST(a_missing_or_wrong_count_is_a_fault_but_the_moves_still_score) {
  ASSERT_READINGS(describe_submission, {"SCF\n0\nC1", "no-move-count@1 18/4"},
                  {"SCF3\n1\nC1", "wrong-move-count@2 18/4"},
                  {"SCF3\n0\nC4294967297", "wrong-move-count@3 18/4"});
}

TEST(cards_left_out_of_place_do_not_score) {
  ASSERT_READINGS(describe_submission, {"SCF3\n0\nF1", "not-in-order@3 14/4"},
                  {"SC3\n0\nC1", "not-in-order@1 wrong-move-count@1 10/3"});
}

TEST(a_deck_with_no_answer_scores_as_it_lies) {
  ASSERT_READINGS(describe_submission, {"SCF3", "no-answer@0 no-answer@0 12/3"},
                  {"\n0\nC1", "no-answer@0 10/1"}, {"SCF3\n\nC1", "no-answer@0 18/4"},
                  {"SCF3\n0\nCO2", "not-a-move@3 12/3"});
}

TEST(answers_past_the_last_deck_are_a_fault) {
  ASSERT_READINGS(describe_submission, {"SCF3\n0\nC1\nF1\nF1", "18/4 extra-answers@4"});
}

TEST(another_kind_of_file_is_refused) {
  ASSERT_READINGS(describe_submission, {"hello\nworld", "error wrong-kind@0"});
  assert_reading_says(describe_submission, "CAcaDBdb\nABab",
                      "this is not a file of answers, such as SCF3; it looks like a file of decks");
}

TEST(a_verdict_marks_the_places_and_says_when_nothing_could_do_better) {
  TestArena *memory = test_arena_open(MIB);
  DeckPuzzle puzzle = typed_puzzle("BACabc", "", "CSF");
  Verdict verdict;
  assert_true(judge_claim(&memory->arena, &puzzle, 1, &(Claim){.line = 1, .count = span_of("0")},
                          &verdict));
  assert_int_equal(verdict.misplaced, 1 << 0 | 1 << 1);
  assert_true(verdict.is_deck_bad);
  assert_int_equal(verdict.faults[0].code, PROBLEM_DECK_UNSOLVABLE);
  test_arena_close(memory);
}

TEST(judging_survives_running_out_of_memory) {
  assert_reading_survives_refusals(describe_submission, "SCF3\u00A0\n0\nF1", "not-in-order@3 14/4");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_submission_reads_the_same_however_saved),
      cmocka_unit_test(a_name_or_a_remark_takes_no_deck),
      cmocka_unit_test(words_in_place_of_an_answer_keep_their_deck),
      cmocka_unit_test(a_label_says_which_deck_is_answered),
      cmocka_unit_test(a_longer_answer_is_right_and_scores_its_length),
      cmocka_unit_test(a_missing_or_wrong_count_is_a_fault_but_the_moves_still_score),
      cmocka_unit_test(cards_left_out_of_place_do_not_score),
      cmocka_unit_test(a_deck_with_no_answer_scores_as_it_lies),
      cmocka_unit_test(answers_past_the_last_deck_are_a_fault),
      cmocka_unit_test(another_kind_of_file_is_refused),
      cmocka_unit_test(a_verdict_marks_the_places_and_says_when_nothing_could_do_better),
      cmocka_unit_test(judging_survives_running_out_of_memory),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
