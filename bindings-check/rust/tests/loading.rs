mod support;

use icffi::{Error, Library};
use std::env;
use support::fixture;

fn cause(result: icffi::Result<Library>) -> String {
    match result {
        Err(Error::Load(cause)) => cause,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_wrong_library_is_an_error_with_its_cause() {
    let missing = cause(Library::open("/no/such/libicffi.so"));
    assert!(
        missing.starts_with("/no/such/libicffi.so: cannot open"),
        "{missing}"
    );
    assert_eq!(
        cause(Library::open("libm.so.6")),
        "libm.so.6 has no symbol icffi_abi_version"
    );
    for (name, fault) in [
        ("other_abi", "has ABI version 2; this package needs 1"),
        ("no_symbols", "has no symbol icffi_workspace_bytes"),
    ] {
        let path = fixture(name);
        assert_eq!(cause(Library::open(&path)), format!("{path} {fault}"));
    }
    for path in ["", "libicffi.so.1\0.bak"] {
        assert!(cause(Library::open(path)).ends_with("is empty or holds a zero byte"));
    }
}

#[test]
fn a_path_comes_before_the_variable_and_that_before_the_search() {
    let real = env::var("ICFFI_LIBRARY").unwrap();
    env::set_var("ICFFI_LIBRARY", fixture("other_abi"));
    assert!(cause(Library::load()).contains("has ABI version 2"));
    assert_eq!(
        Library::open(real).unwrap().version(),
        env!("CARGO_PKG_VERSION")
    );
    env::set_var("ICFFI_LIBRARY", "");
    Library::load().unwrap();
}
