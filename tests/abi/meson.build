compare_abi = find_program('compare.sh')
acceptances = []
foreach name, library : {
    'libicffi': libicffi,
    'constants': shared_module('constants', 'constants.c', include_directories: public_headers),
}
    baseline = meson.current_source_dir() / name + '.abi'
    test(f'@name@ keeps its ABI', compare_abi, args: [library, baseline], suite: 'plain')
    acceptances += run_target('abi-baseline-' + name, command: [compare_abi, library, baseline, '--accept'])
endforeach
alias_target('abi-baseline', acceptances)
