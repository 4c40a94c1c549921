size = gets.to_i
row = column = 0
sum = 1
gets.chomp.each_char do |jump|
  row += { "U" => -1, "D" => 1 }.fetch(jump, 0)
  column += { "L" => -1, "R" => 1 }.fetch(jump, 0)
  diagonal = row + column
  past = [0, diagonal - size + 1].max
  along = diagonal.odd? ? row : column
  sum += diagonal * (diagonal + 1) / 2 + 1 + along - past * past
end
puts sum
