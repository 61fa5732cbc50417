BUILD := .build
WASM := $(BUILD)/parlour.wasm

CORE_C := $(sort $(shell find c -name '*.c' -not -path 'c/wasm/*'))
WASM_C := $(sort $(wildcard c/wasm/*.c))
SUPPORT_C := $(sort $(wildcard tests-c/support/*.c tests-c/reference/*.c))
TESTS_C := $(sort $(wildcard tests-c/*/*_test.c))

CFLAGS_ALL := -std=c11 -Ic -Wall -Wextra -Wshadow -Wconversion -Werror -MMD -MP
CFLAGS_WASM := $(CFLAGS_ALL) -O3 -msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext
CFLAGS_NATIVE := $(CFLAGS_ALL) -Itests-c -march=native
CFLAGS_TEST := $(CFLAGS_NATIVE) -O1 -g -DPARLOUR_ASAN -fsanitize=address,undefined \
	-fno-sanitize-recover=all
LDFLAGS_WASM := -O3 -msimd128 -sSTANDALONE_WASM --no-entry -sALLOW_MEMORY_GROWTH \
	-sMAXIMUM_MEMORY=2GB -sINITIAL_MEMORY=2MB -sTOTAL_STACK=1048576 -sDEFAULT_TO_CXX=0

.PHONY: wasm test-c
.SECONDARY:

wasm: $(WASM)

$(WASM): $(patsubst %.c,$(BUILD)/wasm/%.o,$(CORE_C) $(WASM_C))
	emcc $(LDFLAGS_WASM) $^ -o $@

$(BUILD)/wasm/%.o: %.c
	@mkdir -p $(@D)
	emcc $(CFLAGS_WASM) -c $< -o $@

$(BUILD)/test/%.o: %.c
	@mkdir -p $(@D)
	clang $(CFLAGS_TEST) -c $< -o $@

$(BUILD)/test/%_test: $(BUILD)/test/%_test.o $(patsubst %.c,$(BUILD)/test/%.o,$(CORE_C) $(SUPPORT_C))
	clang $(CFLAGS_TEST) $^ -lcmocka -lm -o $@

test-c: $(patsubst %.c,$(BUILD)/test/%,$(TESTS_C))
	@set -e; for test in $^; do $$test; done

-include $(shell find $(BUILD) -name '*.d' 2>/dev/null)
