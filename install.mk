# `make install` and `make dist`. The Makefile includes this.

PREFIX ?= /usr/local
PUBLIC := common/include/pixeltwin
VERSION := $(shell sed -n 's/^\#define PT_VERSION "\(.*\)"/\1/p' $(PUBLIC)/core/base.h)
.PHONY: install uninstall dist test-installed

$(BUILD)/libpixeltwin.a: $(LIBRARY_OBJECTS) $(BUILD)/notes/sources
	@echo "  AR  $@"
	@rm -f $@
	@$(AR) qcs $@ $(filter %.o,$^)

# A twin inlines its maths and its sampler, so the private headers that twin.h includes go along
# with the public ones, under detail/.
$(BUILD)/include/pixeltwin/pixeltwin.h: $(filter %.h,$(filter-out tests/%,$(C_FILES)))
	@rm -rf $(@D)
	@$(CC) -MM -I. -Icommon/include $(PUBLIC)/*.h | tr ' ' '\n' | grep '\.h$$' | sort -u | \
	while read -r header; do \
	    case $$header in \
	    $(PUBLIC)/*) copy=$(@D)/$${header#$(PUBLIC)/} ;; \
	    *) copy=$(@D)/detail/$$header ;; \
	    esac; \
	    mkdir -p "$${copy%/*}"; \
	    sed 's|^#include "\(.*\)"|#include <pixeltwin/detail/\1>|' "$$header" >"$$copy"; \
	done

# The library is static, so all that it needs is in Libs and Requires, not their .private forms.
define PKG_CONFIG_FILE
prefix=$${pcfiledir}/../..

Name: pixeltwin
Description: Checks OpenGL against a software rasterizer, pixel by pixel
Version: $(VERSION)
Requires: $(filter-out cglm,$(PACKAGES))
Cflags: -I$${prefix}/include $(MATHS_FLAGS)
Libs: -L$${prefix}/lib -lpixeltwin $(CXX_LIBS) -pthread -lm
endef

install uninstall: export ROOT = $(DESTDIR)$(patsubst ~/%,$(HOME)/%,$(PREFIX))
install: export PKG_CONFIG_TEXT = $(PKG_CONFIG_FILE)
install: $(BUILD)/pixeltwin $(BUILD)/libpixeltwin.a $(BUILD)/include/pixeltwin/pixeltwin.h uninstall
	@umask 022 && mkdir -p "$$ROOT/bin" "$$ROOT/lib/pkgconfig" "$$ROOT/include" \
	    "$$ROOT/lib/pixeltwin" "$$ROOT/share/pixeltwin"
	@install -m 755 $(BUILD)/pixeltwin "$$ROOT/bin"
	@[ ! -f $(HOOK) ] || install -m 644 $(HOOK) "$$ROOT/lib/pixeltwin"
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
	    "$$ROOT/lib/pixeltwin" "$$ROOT/include/pixeltwin" "$$ROOT/share/pixeltwin"

SHIPPED := Makefile install.mk LICENSE README.md CHANGELOG.md .ci .clang-format .clang-tidy \
    .gitignore $(FOLDERS) tests book figures mkdocs.yml setup.cfg .eslintrc.yml tsconfig.json

dist:
	@mkdir -p $(BUILD)
	@tar --create --gzip --file $(BUILD)/pixeltwin-$(VERSION).tar.gz --sort=name --owner=0 \
	    --group=0 --exclude=__pycache__ --transform 's|^|pixeltwin-$(VERSION)/|' $(SHIPPED)
	@echo "$(BUILD)/pixeltwin-$(VERSION).tar.gz"

# Builds and installs from the tarball, then builds the examples against that copy, all elsewhere.
test-installed: dist
	+@sh .ci/test-installed.sh $(BUILD)/pixeltwin-$(VERSION).tar.gz
