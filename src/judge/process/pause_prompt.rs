//! Removes the prompt of `system("pause")` on Windows. A judge runs Linux, where that prints nothing.

use memchr::memmem;

/// The prompt in English, and in Chinese as UTF-8 and as GBK.
const PROMPTS: [&[u8]; 3] = [
    b"Press any key to continue",
    "请按任意键继续".as_bytes(),
    b"\xc7\xeb\xb0\xb4\xc8\xce\xd2\xe2\xbc\xfc\xbc\xcc\xd0\xf8",
];

/// The prompt may come first, if the program's own output was still in its buffer.
pub fn without_pause(mut output: Vec<u8>) -> Vec<u8> {
    for prompt in PROMPTS {
        if let Some(start) = memmem::find(&output, prompt) {
            let after = &output[start + prompt.len()..];
            let dots = after.iter().take_while(|byte| b". ".contains(byte)).count();
            let line_end = if after[dots..].starts_with(b"\r\n") { 2 } else { 0 };
            output.drain(start..start + prompt.len() + dots + line_end);
        }
    }
    output
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_prompt_goes_from_either_end_and_the_answer_stays() {
        assert_eq!(without_pause(b"8\r\nPress any key to continue . . . \r\n".into()), b"8\r\n");
        assert_eq!(without_pause(encoding_rs::GBK.encode("请按任意键继续. . . \r\n..#\r\n").0.into()), b"..#\r\n");
    }
}
