#include "exports.h"

#include "outcome.h"

#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <gelf.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char prefix[] = "icffi_";

/* The name in a function's mangled symbol is the last of a run of lengths and names: after _Z
 * comes one, and after _ZN its namespaces come first. Only one that takes launch parameters is
 * meant as a kernel. */
static char *name_of_mangled_kernel(const char *symbol) {
    const bool nested = strncmp(symbol, "_ZN", 3) == 0;
    const char *rest = symbol + (nested ? 3 : 2);
    const char *name = rest;
    size_t length = 0;
    while (*rest >= '1' && *rest <= '9' && (nested || length == 0)) {
        length = strtoul(rest, (char **)&name, 10);
        length = strnlen(name, length);
        rest = name + length;
    }
    const bool is_kernel = strstr(rest, "launch_params") || strstr(rest, "LaunchParams");
    return is_kernel ? allocated(strndup(name, length)) : NULL;
}

static void add_symbol(Exports *exports, const char *symbol) {
    char *demangled = strncmp(symbol, "_Z", 2) == 0 ? name_of_mangled_kernel(symbol) : NULL;
    const char *name = demangled ? demangled : symbol;
    /* A symbol may hold any bytes, but a kernel's name is an identifier. */
    if (strncmp(name, prefix, strlen(prefix)) == 0 && fnmatch("*[!A-Za-z0-9_]*", name, 0) != 0) {
        exports->at = allocated(reallocarray(exports->at, exports->count + 1, sizeof(Export)));
        exports->at[exports->count++] = (Export){allocated(strdup(name + strlen(prefix))),
                                                 demangled ? allocated(strdup(symbol)) : NULL};
    }
    free(demangled);
}

static void add_symbols(Exports *exports, Elf *elf, Elf_Data *table, size_t strings) {
    GElf_Sym symbol;
    for (int i = 0; gelf_getsym(table, i, &symbol); i++) {
        const char *name = elf_strptr(elf, strings, symbol.st_name);
        const int type = GELF_ST_TYPE(symbol.st_info);
        if (name && symbol.st_shndx != SHN_UNDEF && (type == STT_FUNC || type == STT_GNU_IFUNC)) {
            add_symbol(exports, name);
        }
    }
}

static bool marks_a_program(Elf_Data *dynamic) {
    GElf_Dyn entry;
    for (int i = 0; gelf_getdyn(dynamic, i, &entry); i++) {
        if (entry.d_tag == DT_FLAGS_1 && (entry.d_un.d_val & DF_1_PIE)) {
            return true;
        }
    }
    return false;
}

/* Returns what the file is instead of a shared object, or NULL. */
static const char *read_elf(Elf *elf, Exports *exports) {
    GElf_Ehdr header;
    bool has_symbols = false;
    if (!gelf_getehdr(elf, &header)) {
        return elf_kind(elf) == ELF_K_AR ? "a static library" : "not an ELF file";
    }
    if (header.e_type != ET_DYN) {
        return header.e_type == ET_REL ? "an object file" : "a program";
    }
    for (Elf_Scn *section = elf_nextscn(elf, NULL); section; section = elf_nextscn(elf, section)) {
        GElf_Shdr about = {0};
        gelf_getshdr(section, &about);
        if (about.sh_type == SHT_DYNAMIC && marks_a_program(elf_getdata(section, NULL))) {
            return "a program";
        }
        if (about.sh_type == SHT_DYNSYM) {
            add_symbols(exports, elf, elf_getdata(section, NULL), about.sh_link);
            has_symbols = true;
        }
    }
    return has_symbols ? NULL : "cut short, or without a table of symbols";
}

Exports read_exports(const char *path) {
    Exports exports = {0};
    struct stat about;
    /* Without O_NONBLOCK, a pipe would hold it up. */
    const int file = open(path, O_RDONLY | O_NONBLOCK);
    if (file < 0 || fstat(file, &about) != 0) {
        give_up("cannot open %s: %s", path, strerror(errno));
    }
    elf_version(EV_CURRENT);
    Elf *elf = elf_begin(file, ELF_C_READ, NULL);
    const char *instead = S_ISREG(about.st_mode) ? read_elf(elf, &exports) : "not a regular file";
    elf_end(elf);
    close(file);
    if (instead) {
        give_up("%s is no shared object: it is %s", path, instead);
    }
    return exports;
}

const Export *find_export(const Exports *exports, const char *name) {
    const Export *found = NULL;
    for (size_t i = 0; i < exports->count; i++) {
        if (strcmp(exports->at[i].name, name) == 0 && (!found || found->mangled)) {
            found = &exports->at[i];
        }
    }
    return found;
}
