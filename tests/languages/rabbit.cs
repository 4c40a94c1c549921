using System.Numerics;

long size = Console.ReadLine().Split().Select(long.Parse).First(), row = 0, column = 0;
BigInteger sum = 1;
foreach (var jump in Console.ReadLine())
{
    row += jump switch { 'U' => -1, 'D' => 1, _ => 0 };
    column += jump switch { 'L' => -1, 'R' => 1, _ => 0 };
    var diagonal = row + column;
    var past = Math.Max(0, diagonal - size + 1);
    var along = diagonal % 2 == 1 ? row : column;
    sum += diagonal * (diagonal + 1) / 2 + 1 + along - past * past;
}
Console.WriteLine(sum);
