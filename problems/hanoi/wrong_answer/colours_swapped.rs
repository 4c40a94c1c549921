// Expected: WA colours-swapped
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let (mut moves, mut flips, mut saving) = (0u64, 0u64, 0);
    for (colour, disks) in input.lines().rev().filter_map(|line| line.split_once(' ')) {
        let disks: u64 = disks.parse().unwrap();
        let twice = disks > 1 && colour == ["R", "B"][(flips % 2) as usize];
        saving = u64::from(twice);
        moves += disks * (flips + 1 + saving);
        flips = 2 * flips + 1 + saving;
    }
    println!("{}", moves - saving);
}
