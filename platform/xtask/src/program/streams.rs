//! Deals the program's code into streams: the instructions in one, and each kind of operand in another. Gzip has one
//! set of codes for a stretch of bytes, so it does better with like among like.
//!
//! The code is not really parsed. What is taken for the wrong kind still comes back as it was.

use anyhow::{Context, Result};
use wasmparser::{Parser, Payload};

const STREAMS: usize = 8;
/// The operand of a load or store follows its alignment, which stays with the instruction.
const OFFSETS: u8 = 1;

/// The stream of an instruction's operand, which is a number in LEB128. Zero if it has none, or a rare one.
fn stream_of(opcode: u8) -> u8 {
    match opcode {
        0x28..=0x3e => OFFSETS,
        // br and br_if
        0x0c | 0x0d => 2,
        // call
        0x10 => 3,
        // local.get
        0x20 => 4,
        // local.set and local.tee
        0x21 | 0x22 => 5,
        // i32.const
        0x41 => 6,
        // i64.const
        0x42 => 7,
        _ => 0,
    }
}

/// The instructions come first.
pub fn deal(code: &[u8]) -> [Vec<u8>; STREAMS] {
    let (mut streams, mut bytes) = (<[Vec<u8>; STREAMS]>::default(), code.iter().copied());
    while let Some(opcode) = bytes.next() {
        let stream = stream_of(opcode);
        streams[0].push(opcode);
        if stream == OFFSETS {
            streams[0].extend(bytes.next());
        }
        if stream != 0 {
            for byte in bytes.by_ref() {
                streams[usize::from(stream)].push(byte);
                if byte < 0x80 {
                    break;
                }
            }
        }
    }
    streams
}

/// Each opcode's stream, a byte each; the lengths of the parts, four bytes each; and the parts, which are what comes
/// before the code, its streams, and what comes after it.
pub fn split(program: &[u8]) -> Result<Vec<u8>> {
    let code = Parser::new(0).parse_all(program).find_map(|payload| match payload {
        Ok(Payload::CodeSectionStart { range, .. }) => Some(range),
        _ => None,
    });
    let code = code.context("the program has no code")?;
    let mut parts = vec![program[..code.start].to_vec()];
    parts.extend(deal(&program[code.clone()]));
    parts.push(program[code.end..].to_vec());

    let mut packed = Vec::from_iter((0..=u8::MAX).map(stream_of));
    packed.extend(parts.iter().flat_map(|part| (part.len() as u32).to_le_bytes()));
    Ok([packed, parts.concat()].concat())
}
