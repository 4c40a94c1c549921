// Expected: WA overflow-32
// It passes all three samples.
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let size: i64 = words[0].parse().unwrap();
    let (mut r, mut c, mut sum) = (0i32, 0i32, 1i64);
    for jump in words[2].chars() {
        r += i32::from(jump == 'D') - i32::from(jump == 'U');
        c += i32::from(jump == 'R') - i32::from(jump == 'L');
        let d = r + c;
        sum += i64::from(d * (d + 1) / 2) + i64::from(if d % 2 == 1 { r } else { c }) + 1;
        sum -= (i64::from(d) - size + 1).max(0).pow(2);
    }
    println!("{}", sum);
}
