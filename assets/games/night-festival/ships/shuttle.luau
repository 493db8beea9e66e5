--!strict
-- Fast and narrow: its needles hit hardest, but only what is straight ahead.
local guns: { GunOptions } = {}

local function needles(from: number, x: number, y: number, damage: number)
	for _, side in { -1, 1 } do
		local gun: GunOptions = {
			from = from,
			x = x * side,
			y = y,
			focusX = math.max(4, 0.55 * x) * side,
			shape = "needle",
			speed = 20,
			damage = damage,
		}
		table.insert(guns, gun)
	end
end

needles(1, 4, -8, 1.6)
needles(2, 19, 8, 0.45)
needles(3, 29, 16, 0.4)
needles(4, 39, 24, 0.4)

ship {
	name = "Shuttle",
	summary = "Fast, with strong, straight needles. Its bomb is a paddle that sends bullets back.",
	hull = "shuttle",
	pace = 1.2,
	focusPace = 1.1,
	bomb = "paddle",
	guns = guns,
}
