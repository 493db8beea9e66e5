--!strict
-- Line drawings in bullets.
export type Points = { { number } }

local outline = {}

-- The points of an arc about (x, 0), from one angle to another.
function outline.arc(x: number, radius: number, from: number, to: number): Points
	local points = {}
	for step = 0, 24 do
		local angle = from + (to - from) * step / 24
		table.insert(points, { x + radius * cos(angle), radius * sin(angle) })
	end
	return points
end

-- Points `gap` apart along each of the strokes.
function outline.dotted(strokes: { Points }, gap: number): Points
	local dots = {}
	for _, stroke in strokes do
		local along = 0
		for index = 2, #stroke do
			local x, y = stroke[index - 1][1], stroke[index - 1][2]
			local dx, dy = stroke[index][1] - x, stroke[index][2] - y
			local length = math.sqrt(dx * dx + dy * dy)
			while along <= length do
				table.insert(dots, { x + dx * along / length, y + dy * along / length })
				along += gap
			end
			along -= length
		end
	end
	return dots
end

-- Fires a bullet for each dot, about (x, y).
function outline.fire(dots: Points, x: number, y: number, options: FireOptions): Bullets
	local xs, ys = {}, {}
	for index, dot in dots do
		xs[index], ys[index] = x + dot[1], y + dot[2]
	end
	options[1] = stack(#dots, 0)
	local volley = fire(options)
	volley:arrange { x = xs, y = ys }
	return volley
end

return outline
