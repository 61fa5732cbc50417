#include "import/words/hiding.h"

#include "support/reading.h"
#include "support/test_text.h"
#include "support/testing.h"

static bool describe_lists(Arena *arena, Span bytes, const char *name, Lists lists, Writer *out,
                           Report *report) {
  const Text *opened = test_text_open(arena, bytes, report);
  if (!opened) return false;
  Text text = *opened;
  text.name = span_of(name);
  HidingFile file;
  if (!hiding_open(&file, arena, (Input){&text, FORM_FILE}, lists, report)) return false;
  for (uint32_t index = 0; index < file.count; index++) {
    ListToHide list;
    if (!hiding_read(&file, index, arena, &list, report)) return false;
    write_text(out, index > 0 ? " [" : "[");
    write_span(out, list.title);
    write_char(out, ']');
    for (uint32_t entry = 0; entry < list.entries.count; entry++) {
      write_char(out, ' ');
      write_span(out, list.entries.entries[entry].typed);
      write_char(out, '@');
      write_number(out, list.entries.entries[entry].line);
    }
  }
  return true;
}

static bool describe_to_hide(Arena *arena, Span bytes, Writer *out, Report *report) {
  return describe_lists(arena, bytes, "list.txt", LISTS_AUTO, out, report);
}

static bool describe_csv(Arena *arena, Span bytes, Writer *out, Report *report) {
  return describe_lists(arena, bytes, "themes.CSV", LISTS_AUTO, out, report);
}

// The input starts with the number of one of Lists.
static bool describe_as_asked(Arena *arena, Span bytes, Writer *out, Report *report) {
  return describe_lists(arena, span_after(bytes, 1), "themes.csv", bytes.data[0] - '0', out,
                        report);
}

TEST(every_entry_to_hide_is_whole_or_is_named) {
  ASSERT_READINGS(describe_to_hide, {"were\nwe're\nkır\nkir", "[] were@1 we're@2 kır@3 kir@4"},
                  {"101 Dalmatians\nApollo 11\n1984", "[] 101 Dalmatians@1 Apollo 11@2 1984@3"},
                  {"Oslo\n\"Washington, D.C.\"\nRome", "[] Oslo@1 Washington, D.C.@2 Rome@3"},
                  {"Oslo,\"Washington, D.C.\",Rome", "[] Oslo@1 Washington, D.C.@1 Rome@1"},
                  {"\"cat, dog\"\n\"emu, fox\"", "[] cat@1 dog@1 emu@2 fox@2"},
                  {"Mamma Mia!\nAlien: Covenant\nR&D\n'tis\ndogs'",
                   "[] Mamma Mia!@1 Alien: Covenant@2 R&D@3 'tis@4 dogs'@5"},
                  {"fish, salt and pepper", "[] fish@1 salt and pepper@1"},
                  {"1. cat\n2. dog", "[] cat@1 dog@2"}, {"(9) cat\n(10) dog", "[] cat@1 dog@2"},
                  {"1 cat\n2 dog", "[] cat@1 dog@2"},
                  {"1 cat\n2 H2O\n3 Apollo 11", "[] cat@1 H2O@2 Apollo 11@3"},
                  {"101 Dalmatians\n102 Dalmatians", "[] 101 Dalmatians@1 102 Dalmatians@2"},
                  {"CAT (a pet)\nCHANNEL 4 (on the air)", "[] CAT@1 CHANNEL 4@2 +asides-skipped@1"},
                  {"cat,3\ndog,7", "[] cat@1 dog@2 +asides-skipped@1"},
                  {"cat\nC++", "error cannot-be-hidden@2"});
}

TEST(a_list_to_hide_keeps_its_title) {
  ASSERT_READINGS(
      describe_to_hide, {"Week 5 spellings\ncat\ndog", "[Week 5 spellings] cat@2 dog@3"},
      {"Title: Pets\ncat, dog\n\nTitle: Trees\noak", "[Pets] cat@2 dog@2 [Trees] oak@5"});
  assert_reading_survives_refusals(describe_to_hide, "Title: Pets\ncat", "[Pets] cat@2");
}

TEST(headings_part_a_file_into_lists) {
  ASSERT_READINGS(
      describe_to_hide,
      {"Pets\ncat\ndog\nrat\n\nTrees\noak\nash\nelm",
       "[Pets] cat@2 dog@3 rat@4 [Trees] oak@7 ash@8 elm@9"},
      {"Pets:\nCat\nDog\nRat\nTrees:\nOak\nAsh\nElm",
       "[Pets] Cat@2 Dog@3 Rat@4 [Trees] Oak@6 Ash@7 Elm@8"},
      {"pets\ncat, dog, rat\n\ntrees\noak, ash, elm",
       "[pets] cat@2 dog@2 rat@2 [trees] oak@5 ash@5 elm@5"},
      {"My book\n\n**Pets**\n\ncat, dog, rat\n\n**Trees**\n\noak, ash, elm",
       "[Pets] cat@5 dog@5 rat@5 [Trees] oak@9 ash@9 elm@9 +title-skipped@1"},
      {"Week 1\nCat\nDog\nRat\n\nWeek 2\nOak\nAsh\nElm",
       "[Week 1] Cat@2 Dog@3 Rat@4 [Week 2] Oak@7 Ash@8 Elm@9"},
      {"Pets: cat, dog, rat\nTrees: oak, ash, elm",
       "[Pets] cat@1 dog@1 rat@1 [Trees] oak@2 ash@2 elm@2"},
      {"# My book\n## Pets\n- cat\n- dog\n- rat\n## Trees\n- oak\n- ash\n- elm",
       "[Pets] cat@3 dog@4 rat@5 [Trees] oak@7 ash@8 elm@9"},
      {"# PETS\nHORSE\nSHEEP\nMOUSE\n# TREE\nBIRCH\nLARCH\nALDER",
       "[PETS] HORSE@2 SHEEP@3 MOUSE@4 [TREE] BIRCH@6 LARCH@7 ALDER@8"},
      {"[pets]\ncat\ndog\nrat\n[trees]\noak\nash\nelm",
       "[pets] cat@2 dog@3 rat@4 [trees] oak@6 ash@7 elm@8"},
      {"Pets\ncat, dog, rat\nTrees\noak, ash, elm",
       "[Pets] cat@2 dog@2 rat@2 [Trees] oak@4 ash@4 elm@4"},
      {"--- pets ---\ncat\ndog\nrat\n== trees ==\noak\nash\nelm",
       "[pets] cat@2 dog@3 rat@4 [trees] oak@6 ash@7 elm@8"},
      {"Pets\ncat\ndog\nrat\n\nLands\nChad\nPeru\nMali\n\nTrees\noak\nash\nelm",
       "[Pets] cat@2 dog@3 rat@4 [Lands] Chad@7 Peru@8 Mali@9 [Trees] oak@12 ash@13 elm@14"},
      {"Title: A\ncat\nTitle: B\nTitle: C\noak", "[A] cat@2 [C] oak@5 +title-skipped@3"});
}

TEST(a_list_with_gaps_or_columns_is_still_one) {
  ASSERT_READINGS(
      describe_to_hide, {"cat\n\ndog\n\nrat\n\noak", "[] cat@1 dog@3 rat@5 oak@7"},
      {"# Mine\ncat\ndog\nrat\n# emu\noak\nash\nelm", "[] cat@2 dog@3 rat@4 oak@6 ash@7 elm@8"},
      {"Cat, dog, rat, emu\nOak, ash, elm, yew",
       "[] Cat@1 dog@1 rat@1 emu@1 Oak@2 ash@2 elm@2 yew@2"},
      {"cat,dog,rat,emu\noak,ash,elm,yew", "[] cat@1 dog@1 rat@1 emu@1 oak@2 ash@2 elm@2 yew@2"});
  ASSERT_READINGS(
      describe_csv, {"cat,3\ndog,7\nrat,4\nemu,1", "[] cat@1 dog@2 rat@3 emu@4 +asides-skipped@1"},
      {"cat,dog,rat,emu", "[] cat@1 dog@1 rat@1 emu@1"},
      {"cat,a small furry pet\ndog,a pet that barks\nrat,a pet that gnaws\nemu,a very tall bird",
       "[] cat@1 dog@2 rat@3 emu@4 +asides-skipped@1"});
}

#define BY_ROWS "[Pets] cat@1 dog@1 rat@1 [Trees] oak@2 ash@2 elm@2"
#define BY_COLUMNS "[Pets] cat@2 dog@3 rat@4 [Trees] oak@2 ash@3 elm@4"

TEST(a_table_has_a_list_to_a_row_or_a_column) {
  ASSERT_READINGS(
      describe_csv, {"Pets,cat,dog,rat\nTrees,oak,ash,elm", BY_ROWS},
      {"\"Pets\";\"cat\";\"dog\";\"rat\";;\r\n\"Trees\";\"oak\";\"ash\";\"elm\";;\r\n", BY_ROWS},
      {"Pets,\"cat, dog, rat\"\nTrees,\"oak, ash, elm\"", BY_ROWS},
      {"1,Pets,cat,dog,rat\n2,Trees,oak,ash,elm", BY_ROWS},
      {"Pets,Trees\ncat,oak\ndog,ash\nrat,elm", BY_COLUMNS},
      {",Pets,Trees\n,cat,oak\n,dog,ash\n,rat,elm", BY_COLUMNS},
      {"Title,Pets,Trees\nWord 1,cat,oak\nWord 2,dog,ash\nWord 3,rat,elm", BY_COLUMNS},
      {"Titre,Pets,Trees\nMot 1,cat,oak\nMot 2,dog,ash\nMot 3,rat,elm", BY_COLUMNS},
      {"title,word1,word2\npet,cat,dog\ntree,oak,ash", "[pet] cat@2 dog@2 [tree] oak@3 ash@3"},
      {"theme,word\npet,cat\npet,dog\ntree,oak\n,ash", "[pet] cat@2 dog@3 [tree] oak@4 ash@5"},
      {"pets,cat,dog,rat\ntrees,oak,ash,elm", "[pets] cat@1 dog@1 rat@1 [trees] oak@2 ash@2 elm@2"},
      {"pet,tree\ncat,oak\ndog,ash\nrat,elm\n,yew",
       "[pet] cat@2 dog@3 rat@4 [tree] oak@2 ash@3 elm@4 yew@5"},
      {"Звери,кот,лис,ёж\nЛес,дуб,ель,бук", "[Звери] кот@1 лис@1 ёж@1 [Лес] дуб@2 ель@2 бук@2"},
      {"Capitals,Oslo,\"Washington, D.C.\",Rome\nRivers,Po,Nile,Volga",
       "[Capitals] Oslo@1 Washington, D.C.@1 Rome@1 [Rivers] Po@2 Nile@2 Volga@2"},
      {"Title,Words\nPets,cat dog rat\nTrees,oak ash elm",
       "[Pets] cat@2 dog@2 rat@2 [Trees] oak@3 ash@3 elm@3"},
      {"Code,java,C++,rust\nPets,cat,dog,rat", "error cannot-be-hidden@1"});
  ASSERT_READINGS(describe_to_hide, {"Pets\tTrees\ncat\toak\ndog\tash\nrat\telm", BY_COLUMNS},
                  {"Pets, cat, dog, rat\nTrees, oak, ash, elm", BY_ROWS});
  assert_reading_survives_refusals(describe_csv, "Pets,cat,dog,rat\nTrees,oak,ash,elm", BY_ROWS);
}

TEST(a_theme_may_stand_beside_each_word) {
  ASSERT_READINGS(describe_csv,
                  {"Word,Theme\ncat,Pets\noak,Trees\ndog,Pets", "[Pets] cat@2 dog@4 [Trees] oak@3"},
                  {"word,theme\ncat,pets\ndog,\noak,trees", "[pets] cat@2 dog@3 [trees] oak@4"},
                  {"Word,Clue,Topic\ncat,It purrs,Pets\ndog,It barks,Pets",
                   "[Pets] cat@2 dog@3 +asides-skipped@2"},
                  {"Theme,Word,Clue\nPets,cat,It purrs", "[Pets] cat@2 +asides-skipped@2"},
                  {"cat,pet\ndog,pet\nrat,pet\noak,tree\nash,tree\nelm,tree",
                   "[pet] cat@1 dog@2 rat@3 [tree] oak@4 ash@5 elm@6"},
                  {"\"word\",\"clue\"\n\"cat\",\"Soft, and purrs\"\n\"dog\",\"Barks\"",
                   "[] cat@2 dog@3 +asides-skipped@2"},
                  {"Clue,Answer\nIt purrs,cat\nIt barks,dog", "[] cat@2 dog@3 +asides-skipped@2"},
                  {"Palabra,Tema\ngato,Casa\nroble,Bosque", "[Casa] gato@2 [Bosque] roble@3"},
                  {"Word,Score\ncat,3\ndog,3\nrat,3",
                   "[] cat@2 dog@3 rat@4 +title-skipped@1 +asides-skipped@2"});
}

TEST(titles_that_look_just_like_their_words_are_a_question) {
  ASSERT_READINGS(describe_to_hide,
                  {"cat\ndog\nrat\nemu\n\noak\nash\nelm\nyew", "error two-readings@0"},
                  {"ant\nbee\ncat\ndog\n\neel\nfox\ngnu\nhen",
                   "[] ant@1 bee@2 cat@3 dog@4 eel@6 fox@7 gnu@8 hen@9"});
  assert_reading_says(describe_to_hide, "Farm\nCat\nDog\nRat\n\nWood\nOak\nAsh\nElm",
                      "this could be one list, or have a title at the top of each block of words");
  assert_reading_says(describe_csv, "Farm,Cat,Dog,Rat\nWood,Oak,Ash,Elm",
                      "this table could be one list, or have a title and its words in each row");
  assert_reading_says(describe_csv, "FARM,WOOD\nCAT,OAK\nDOG,ASH\nRAT,ELM",
                      "this table could be one list, or have a title and its words in each column");
  assert_reading_says(
      describe_csv, "ant,bee,cat,dog\neel,fox,gnu,hen\noak,ash,elm,yew\nred,tan,jet,sky",
      "this table could be one list, or have a title and its words in each row or in each column");
}

#define IN_DOUBT "pet,cat,dog,rat\ntree,oak,ash,elm"

TEST(a_table_in_doubt_is_read_as_asked) {
  ASSERT_READINGS(describe_as_asked, {"0" IN_DOUBT, "error two-readings@0"},
                  {"1" IN_DOUBT, "[] pet@1 cat@1 dog@1 rat@1 tree@2 oak@2 ash@2 elm@2"},
                  {"2pet\ncat\n\ntree\noak", "[pet] cat@2 [tree] oak@5"},
                  {"3" IN_DOUBT, "[pet] cat@1 dog@1 rat@1 [tree] oak@2 ash@2 elm@2"},
                  {"4" IN_DOUBT, "[pet] tree@2 [cat] oak@2 [dog] ash@2 [rat] elm@2"},
                  {"3tree\npet,cat", "error no-words@1"}, {"41\n2,cat,dog", "[] cat@2 dog@2"});
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_entry_to_hide_is_whole_or_is_named),
      cmocka_unit_test(a_list_to_hide_keeps_its_title),
      cmocka_unit_test(headings_part_a_file_into_lists),
      cmocka_unit_test(a_list_with_gaps_or_columns_is_still_one),
      cmocka_unit_test(a_table_has_a_list_to_a_row_or_a_column),
      cmocka_unit_test(a_theme_may_stand_beside_each_word),
      cmocka_unit_test(titles_that_look_just_like_their_words_are_a_question),
      cmocka_unit_test(a_table_in_doubt_is_read_as_asked),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
