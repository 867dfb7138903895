package icffi

import "testing"

func TestEachElementTypeHasItsOwnPlace(t *testing.T) {
	got := [...]int{
		typeOf[F16](), typeOf[BF16](), typeOf[float32](), typeOf[float64](), typeOf[int8](),
		typeOf[uint8](), typeOf[int32](), typeOf[uint32](), typeOf[int64](), typeOf[uint64](),
	}
	if want := [...]int{f16, bf16, f32, f64, i8, u8, i32, u32, i64, u64}; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
