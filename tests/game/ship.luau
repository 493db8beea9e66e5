--!strict
-- Each level of power adds a wider pair of guns.
local guns: { GunOptions } = {}
for level = 1, 4 do
	for _, side in { -1, 1 } do
		local gun: GunOptions = { from = level, x = side * (9 * level - 4), damage = if level == 1 then 1.6 else 0.4 }
		table.insert(guns, gun)
	end
end

ship { name = "Spark", summary = "Shoots straight ahead, and wider as it gains power.", guns = guns }
