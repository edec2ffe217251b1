### A maze's own rules.

## States

state = { $cell } { $holdings }
state-keys =
    { $count ->
        [0] no keys
        [one] key { $keys }
       *[other] keys { $keys }
    }
state-broken = broken { $walls }
state-facing = facing { $direction }
state-turns = turns { $turns }
state-time = time { $steps }

cannot-search-title = Too large to search
cannot-search = the maze is too large to search: { $cause }
states-keys = its { $keys } keys make each cell { $factor } states, which is past the limit of { $most } states in all
states-walls = breaking up to { $walls } walls makes each cell { $factor } states, which is past the limit of { $most } states in all
states-turns = counting turns makes each cell { $factor } states, which is past the limit of { $most } states in all
states-fire = the fire makes the time part of a state, and each cell { $factor } states, which is past the limit of { $most } states in all
states-jumps = { $portals } portals share a letter, and the jumps between them are past the limit of { $most }

## Why there is no route

no-path-enclosed = walls cut the start off from the border
no-path-fire = the fire gets there first on every route
no-path-turns =
    { $most ->
        [0] every route needs a turn
        [one] every route needs more than { $most } turn
       *[other] every route needs more than { $most } turns
    }
no-path-walls =
    { $most ->
        [one] every route has to break more than { $most } wall
       *[other] every route has to break more than { $most } walls
    }
no-path-no-key = door { $door } needs a key that the maze does not have
no-path-door = door { $door } needs a key that cannot be reached
no-path-doors = the keys cannot be fetched in an order that opens the doors
no-path-key = key { $key } cannot be reached
no-path-all-keys = no one route takes every key
no-path-slide = no slide comes to rest on the goal
no-path-portals = a forced portal diverts every route
no-path-moves = the allowed moves do not lead to the goal
no-path-several-rules = the rules together stop every route, though no one of them does alone

## The route and the search, in the window

path-cost = Cost { $cost }
leg-jump = jump
leg-portal = portal
leg-breaks-wall = breaks a wall
leg-takes-key = takes { $keys }
leg-cost = +{ $cost }
compare-cost = cost
search-plane = Grid for
search-plane-current = the current state: { $plane }
