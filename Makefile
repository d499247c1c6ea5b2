# A thin front for CMake. See docs/building.md.
BUILD ?= build
PREFIX ?= /usr/local
PORT ?= 8000
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
VERSION = $(shell sed -n 's/.*define JG_VERSION "\(.*\)"/\1/p' include/jiugong.h)
MAKEFLAGS += --no-print-directory
# The tests and the generated docs expect the command to speak English.
export LANGUAGE = en

.PHONY: all test test-release soak mpi windows arm macos windows-test arm-test windows-bench \
        wheel windows-wheel python-test python-bench corners-bench moves-bench unpacked-wheel \
        web serve web-test web-bench pictures-bench class-bench bench install package dist docs lint format clean
.NOTPARALLEL:

all: $(BUILD)/Makefile
	@cmake --build $(BUILD) -j $(JOBS) --target jiugong shared

$(BUILD)/Makefile:
	@scripts/setup build
	@cmake -S . -B $(BUILD) -G 'Unix Makefiles' $(CMAKE_FLAGS)

# In a folder of its own, since only the tests' build has assertions.
test:
	@scripts/setup test
	@cmake -S . -B $(BUILD)/test -G 'Unix Makefiles' -DJIUGONG_TESTS=ON $(CMAKE_FLAGS) >/dev/null
	@cmake --build $(BUILD)/test -j $(JOBS)
	@rm -rf $(BUILD)/test/tests/cache
	@cd $(BUILD)/test && ctest -j $(JOBS) --output-on-failure --no-tests=error \
	    -LE '^($(subst $() ,|,$(strip none $(if $(JIUGONG_TEST_SLOW),,slow) $(WITHOUT))))$$' $(CTEST_FLAGS)

test-release: all
	@scripts/setup release
	@cmake -S . -B $(BUILD)/debug -DCMAKE_BUILD_TYPE=Debug >/dev/null
	@cmake --build $(BUILD)/debug -j $(JOBS) --target shared >/dev/null
	@BUILD_DIR='$(abspath $(BUILD))' bats tests/release

# On the tests' build, whose assertions include that all memory is given back.
soak: test
	@tests/soak/soak.py $(BUILD)/test/jiugong $(SOAK)

mpi: all
	@scripts/setup mpi
	@cmake -S . -B $(BUILD) -DJIUGONG_MPI=ON >/dev/null
	@cmake --build $(BUILD) -j $(JOBS) --target jiugong-mpi

# Cross builds, each into the folder of its name. See docs/platforms.md.
windows arm macos: export PATH := $(PATH):$(abspath build/zig/bin)
windows arm macos:
	@scripts/setup $@
	@cmake -S . -B $(BUILD)/$@ -G 'Unix Makefiles' --no-warn-unused-cli -DCMAKE_TOOLCHAIN_FILE=cmake/$@.cmake \
	    $(CMAKE_FLAGS) >/dev/null
	@cmake --build $(BUILD)/$@ -j $(JOBS) --target jiugong shared

windows-test: all windows windows-wheel
	@scripts/setup wine
	@scripts/with-wine $(MAKE) unit-tests-for-windows
	@BUILD_DIR='$(abspath $(BUILD))' scripts/with-wine bats tests/windows

arm-test: all arm
	@scripts/setup qemu
	@$(MAKE) unit-tests-for-arm
	@BUILD_DIR='$(abspath $(BUILD))' bats tests/arm

unit-tests-for-%:
	@scripts/build-cmocka cmake/$*.cmake $(BUILD)/$*/cmocka
	@$(MAKE) test BUILD=$(BUILD)/$* CMAKE_FLAGS="$(CMAKE_FLAGS) --no-warn-unused-cli \
	    -DCMAKE_TOOLCHAIN_FILE=cmake/$*.cmake -DCMAKE_PREFIX_PATH=$(abspath $(BUILD))/$*/cmocka"

# With Debian's Python, for which scripts/setup installs the tools. See docs/python.md.
wheel:
	@scripts/setup python
	@rm -f $(BUILD)/wheels/*-linux_*.whl
	@/usr/bin/python3 -m build --no-isolation --outdir $(BUILD)/wheels

windows-wheel:
	@scripts/setup windows-python
	@JIUGONG_WINDOWS_PYTHON='$(abspath build/windows-python)' \
	    /usr/bin/python3 -m build --no-isolation --wheel --outdir $(BUILD)/wheels

python-test: all wheel
	@scripts/setup pytest newest-python
	@BUILD_DIR='$(abspath $(BUILD))' scripts/check-python

unpacked-wheel: all wheel
	@scripts/setup pytest
	@rm -rf $(BUILD)/python-bench
	@/usr/bin/python3 -m zipfile -e $(BUILD)/wheels/*-linux_*.whl $(BUILD)/python-bench

WITH_WHEEL = PYTHONPATH='$(abspath $(BUILD))/python-bench' /usr/bin/python3

python-bench: unpacked-wheel
	@$(WITH_WHEEL) bench/ports.py python $(BUILD)

corners-bench: unpacked-wheel web
	@$(WITH_WHEEL) bench/corners.py $(BUILD) $(BENCH)

moves-bench: unpacked-wheel
	@$(WITH_WHEEL) bench/moves.py $(BUILD) $(BENCH)

class-bench: all
	@scripts/setup test
	@bench/class.bash $(BUILD)

windows-bench: all windows
	@scripts/setup wine
	@scripts/with-wine python3 bench/ports.py wine $(BUILD)

web:
	@scripts/build-web

serve: web
	@python3 -m http.server --bind 127.0.0.1 --directory build/web $(PORT)

web-test: all web
	@scripts/setup browser
	@cd web && npm run --silent lint && npm test --silent

web-bench: web
	@scripts/setup browser
	@node web/test/bench.js

pictures-bench: web
	@scripts/setup browser pictures
	@node web/test/picture/bench.js $(BENCH)

bench: all
	@cmake --build $(BUILD) -j $(JOBS) --target bench >/dev/null
	@$(BUILD)/bench/bench $(BENCH)

install: all
	@cmake --install $(BUILD) --prefix '$(PREFIX)'

package: all
	@scripts/setup package
	@cd $(BUILD) && umask 022 && cpack

# The tracked files as they are now, so that the archive is what was just tested.
dist:
	@mkdir -p $(BUILD)
	@git ls-files -z >$(BUILD)/tracked
	@tar --null --files-from $(BUILD)/tracked --transform 's,^,jiugong-$(VERSION)/,' --owner 0 --group 0 \
	    --mtime "$$(git log -1 --format=%cI)" -czf $(BUILD)/jiugong-$(VERSION).tar.gz
	@echo $(BUILD)/jiugong-$(VERSION).tar.gz

docs: all
	@cmake --build $(BUILD) -j $(JOBS) --target reference >/dev/null
	@for file in docs/manual.md docs/searches.md packaging/jiugong.1 web/src/library.ts; do \
	    $(BUILD)/reference <$$file >$(BUILD)/generated && cp $(BUILD)/generated $$file || exit; \
	done

lint:
	@scripts/lint

format:
	@scripts/lint --format

clean:
	rm -rf $(BUILD)
