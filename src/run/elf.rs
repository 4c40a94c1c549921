//! The one thing that is read from an executable.

const MAGIC_OF_64_BIT_LITTLE_ENDIAN: &[u8] = b"\x7fELF\x02\x01";
const LOADED_SEGMENT: u64 = 1;

/// The memory that the system must find for `file` before it starts. Offsets are as in elf(5).
pub(super) fn loaded_size(file: &[u8]) -> Option<u64> {
    file.strip_prefix(MAGIC_OF_64_BIT_LITTLE_ENDIAN)?;
    let (table, entry_size) = (number::<8>(file, 32)? as usize, number::<2>(file, 54)? as usize);
    (0..number::<2>(file, 56)? as usize).try_fold(0u64, |total, index| {
        let entry = file.get(table..)?.get(index * entry_size..)?;
        let is_loaded = number::<4>(entry, 0)? == LOADED_SEGMENT;
        total.checked_add(if is_loaded { number::<8>(entry, 40)? } else { 0 })
    })
}

fn number<const BYTES: usize>(bytes: &[u8], offset: usize) -> Option<u64> {
    let digits = bytes.get(offset..)?.first_chunk::<BYTES>()?;
    Some(digits.iter().rev().fold(0, |number, &digit| number << 8 | u64::from(digit)))
}
