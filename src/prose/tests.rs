use super::*;

#[test]
fn each_phrase_reads_its_example() {
    let mut unread = Vec::new();
    for tongue in [Tongue::English, Tongue::Korean, Tongue::Japanese] {
        for phrase in tongue.table().stages.iter().flatten() {
            let mut is_used = false;
            let pieces = notation::pieces(phrase.example, tongue, &Names::new());
            tongue.table().read(pieces, &mut |used| is_used |= std::ptr::eq(used, phrase));
            unread.extend((!is_used).then_some(phrase.example));
        }
    }
    assert_eq!(unread, [""; 0]);
}
