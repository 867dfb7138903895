package icffi_test

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

func TestWrongTypesDoNotCompile(t *testing.T) {
	const path = "testdata/misuse/misuse.go"
	output, _ := exec.Command("go", "build", "-gcflags=-e", path).CombinedOutput()
	expected := 0
	for i, line := range strings.Split(string(must(os.ReadFile(path))), "\n") {
		if code, words, _ := strings.Cut(line, " // "); words != "" {
			expected++
			if !regexp.MustCompile(fmt.Sprintf(`misuse\.go:%d:.*%s`, i+1, regexp.QuoteMeta(words))).Match(output) {
				t.Errorf("%s lacks the error %q in:\n%s", strings.TrimSpace(code), words, output)
			}
		}
	}
	equal(t, strings.Count(string(output), "misuse.go:"), expected)
}
