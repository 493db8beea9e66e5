// The shadows of carp, in files that swim up the pool.
fn carp(p: vec2f) -> f32 {
    let grid = vec2f(p.x * 4.0, (p.y + scene.time * 0.06 * fract(floor(p.x * 4.0) * 0.618)) * 2.2);
    let chance = hash(floor(grid) + 7.0);
    let along = (fract(grid.y) - 0.15) * 1.6;
    let across = abs(fract(grid.x) - 0.35 - 0.3 * chance.y + 0.09 * along * wave(along * 0.8 - scene.time * 0.7 + chance.y));
    let body = 0.43 * sqrt(saturate(along)) * (0.85 - along);
    let tail = min((along - 0.7) * 0.5, 0.14 - abs(along - 0.96 - across * 0.7) * 1.6);
    let fins = 0.21 - abs(along - 0.2 - across * 0.7) * 2.4;
    return inside(across + 0.015 - max(body, max(tail, fins)), 0.03) * step(0.35, chance.x);
}

// Low over the goldfish pool: its tiled floor, its carp, and the light on its surface.
fn backdrop(p: vec2f) -> vec3f {
    let flown = scene.time * 0.09;
    let sway = vec2f(wave(p.y * 2.3 + scene.time * 0.17), wave(p.x * 2.9 - scene.time * 0.13));

    // The tiles are overlapping fans, of which the lower row lies on top.
    let tiles = (p + 0.005 * sway - vec2f(0.0, flown)) * vec2f(5.0, 20.0);
    var radius = 0.0;
    for (var row = 0.0; row < 3.0; row += 1.0) {
        let course = floor(tiles.y) + row;
        let reach = length(vec2f(fract(tiles.x + 0.5 * course) * 2.0 - 1.0, (tiles.y - course) * 0.5));
        radius = select(radius, reach, reach < 1.0);
    }
    var colour = vec3f(0.012, 0.05, 0.075) * (0.8 + 0.3 * radius + 0.2 * wave(radius * 4.0 + 0.3));
    colour *= 1.0 - 0.6 * carp(p + 0.004 * sway - vec2f(0.0, flown * 1.2));

    let surface = p + 0.035 * sway - vec2f(0.0, flown * 1.8);
    let net = wave(surface.x * 3.1 + surface.y * 1.7) + wave(surface.y * 3.3 - surface.x * 1.9) + wave(surface.y * 1.3 + scene.time * 0.1);
    let glint = saturate(1.0 - abs(net) * 1.6);
    colour += vec3f(0.01, 0.026, 0.032) * glint * glint;

    let drops = (p - vec2f(0.0, flown * 1.8)) * 2.5;
    let age = fract(scene.time * 0.3 + hash(floor(drops)).x);
    let behind = age * 0.5 - length(fract(drops) - 0.5);
    colour += vec3f(0.015, 0.03, 0.04) * wave(behind * 16.0) * saturate(1.0 - abs(behind - 0.08) * 12.5) * (1.0 - age);
    return exposed(colour * (1.35 - p.x * p.x * 2.0));
}
