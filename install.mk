# `make install` and `make dist`. The Makefile includes this.

PREFIX ?= /usr/local
VERSION := $(shell sed -n 's/^\#define PT_VERSION "\(.*\)"/\1/p' common/base/version.h)
INSTALL_FOLDER := lessons/app/install
.PHONY: install uninstall dist test-installed

$(BUILD)/libpixeltwin.a: $(LIBRARY_OBJECTS) $(BUILD)/notes/sources
	@echo "  AR  $@"
	@rm -f $@
	@$(AR) qcs $@ $(filter %.o,$^)

# The three public headers and all that they include, made to find each other under pixeltwin/.
$(BUILD)/include/pixeltwin/pixeltwin.h: $(filter %.h,$(filter-out tests/%,$(C_FILES)))
	@rm -rf $(@D)
	@$(CC) -MM -I. $(INSTALL_FOLDER)/*.h | tr ' ' '\n' | grep '\.h$$' | sort -u | \
	while read -r header; do \
	    copy=$(@D)/$${header#$(INSTALL_FOLDER)/}; \
	    mkdir -p "$${copy%/*}"; \
	    sed -e 's|"$(INSTALL_FOLDER)/|"|' -e 's|^#include "\(.*\)"|#include <pixeltwin/\1>|' \
	        "$$header" >"$$copy"; \
	done

# The library is static, so all that it needs is in Libs and Requires, not their .private forms.
define PKG_CONFIG_FILE
prefix=$${pcfiledir}/../..

Name: pixeltwin
Description: Checks OpenGL against a software rasterizer, pixel by pixel
Version: $(VERSION)
Requires: $(filter-out cglm,$(PACKAGES))
Cflags: -I$${prefix}/include $(MATHS_FLAGS)
Libs: -L$${prefix}/lib -lpixeltwin -pthread -lm
endef

install uninstall: export ROOT = $(DESTDIR)$(patsubst ~/%,$(HOME)/%,$(PREFIX))
install: export PKG_CONFIG_TEXT = $(PKG_CONFIG_FILE)
install: $(BUILD)/pixeltwin $(BUILD)/libpixeltwin.a $(BUILD)/include/pixeltwin/pixeltwin.h uninstall
	@umask 022 && mkdir -p "$$ROOT/bin" "$$ROOT/lib/pkgconfig" "$$ROOT/include" \
	    "$$ROOT/share/pixeltwin"
	@install -m 755 $(BUILD)/pixeltwin "$$ROOT/bin"
	@install -m 644 $(BUILD)/libpixeltwin.a "$$ROOT/lib"
	@printf '%s\n' "$$PKG_CONFIG_TEXT" >"$$ROOT/lib/pkgconfig/pixeltwin.pc"
	@cp -R $(BUILD)/include/pixeltwin "$$ROOT/include"
	@cp -R LICENSE shaders "$$ROOT/share/pixeltwin"
	@cp -R tests/installed "$$ROOT/share/pixeltwin/examples"
	@chmod -R a+rX "$$ROOT/include/pixeltwin" "$$ROOT/share/pixeltwin" \
	    "$$ROOT/lib/pkgconfig/pixeltwin.pc"
	@echo "Installed in $$ROOT"

# An earlier copy goes only once the new one has been built.
uninstall: | $(if $(filter install,$(MAKECMDGOALS)),$(BUILD)/pixeltwin $(BUILD)/libpixeltwin.a)
	@rm -rf "$$ROOT/bin/pixeltwin" "$$ROOT/lib/libpixeltwin.a" "$$ROOT/lib/pkgconfig/pixeltwin.pc" \
	    "$$ROOT/include/pixeltwin" "$$ROOT/share/pixeltwin"

SHIPPED := Makefile LICENSE README.md CHANGELOG.md .ci .clang-format .clang-tidy .gitignore $(FOLDERS) tests \
    book figures mkdocs.yml setup.cfg .eslintrc.yml tsconfig.json

dist:
	@mkdir -p $(BUILD)
	@tar --create --gzip --file $(BUILD)/pixeltwin-$(VERSION).tar.gz --sort=name --owner=0 \
	    --group=0 --exclude=__pycache__ --transform 's|^|pixeltwin-$(VERSION)/|' $(SHIPPED)
	@echo "$(BUILD)/pixeltwin-$(VERSION).tar.gz"

# Builds and installs from the tarball, then builds the examples against that copy, all elsewhere.
test-installed: dist
	+@sh .ci/test-installed.sh $(BUILD)/pixeltwin-$(VERSION).tar.gz

# The examples include the headers by their installed names.
$(filter $(BUILD)/tidy/tests/installed/%,$(TIDY_STAMPS)): $(BUILD)/include/pixeltwin/pixeltwin.h
$(BUILD)/tidy/tests/installed/%.ok: private SOURCE_FLAGS += -isystem $(BUILD)/include
