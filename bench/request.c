#include "request.h"

#include <fnmatch.h>

bool matches(const char *pattern, uint32_t kernel) {
    return fnmatch(pattern, kernel_info(kernel)->name, FNM_EXTMATCH) == 0;
}

bool is_requested(const Request *request, uint32_t kernel) {
    for (int i = 0; i < request->pattern_count; i++) {
        if (matches(request->patterns[i], kernel)) {
            return true;
        }
    }
    return request->pattern_count == 0;
}

Lineup lineup_for(const Bench *bench, const Spec *like, Extra extra) {
    return bench->request.alone
               ? icffi_alone()
               : find_lineup(&bench->stage.rig, &bench->stage.for_peers, like, bench->guest, extra);
}
