#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| npieces::fuzzing::check_answer(bytes));
