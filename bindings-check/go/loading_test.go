package icffi_test

import (
	"os"
	"strings"
	"testing"

	"icffi"
	"icffi/internal/fixtures"
)

func TestAWrongLibraryIsAnErrorWithItsCause(t *testing.T) {
	for path, cause := range map[string]string{
		"/no/such/libicffi.so":      "cannot load icffi: /no/such/libicffi.so: cannot open",
		"libm.so.6":                 "libm.so.6 has no symbol icffi_abi_version",
		fixtures.Path("other_abi"):  "libother_abi.so has ABI version 2; this package needs 1",
		fixtures.Path("no_symbols"): "libno_symbols.so has no symbol icffi_workspace_bytes",
		fixtures.Path("no_kernels"): "libno_kernels.so has no kernel sum_f16",
		"":                          "is empty or holds a zero byte",
		"libicffi.so.1\x00.bak":     "is empty or holds a zero byte",
	} {
		if _, err := icffi.Open(path); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gave %v", path, err)
		}
	}
}

func TestAPathComesBeforeTheVariableAndThatBeforeTheSearch(t *testing.T) {
	real := os.Getenv("ICFFI_LIBRARY")
	t.Setenv("ICFFI_LIBRARY", fixtures.Path("other_abi"))
	equal(t, strings.Contains(errorOf(icffi.Load()).Error(), "has ABI version 2"), true)
	equal(t, strings.Count(must(icffi.Open(real)).Version(), "."), 2)
	t.Setenv("ICFFI_LIBRARY", "")
	must(icffi.Load())
}
