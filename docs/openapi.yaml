openapi: 3.0.3
info:
  title: Nurikabe Race
  version: "1"
  description: >-
    The REST API. Moves go over the WebSocket that protocol.md describes. Responses may gain fields, and clients
    ignore those that they do not know. Cells count from 0 in row order.
  license: { name: MIT }
servers:
  - url: /
security:
  - login: []
  - {}

paths:
  /healthz:
    get:
      operationId: getHealth
      summary: Whether the process serves
      responses:
        "200": { description: It does, content: { text/plain: {} } }

  /readyz:
    get:
      operationId: getReadiness
      summary: Whether a load balancer should send requests here
      responses:
        "200": { description: It should, content: { text/plain: {} } }
        "503": { description: The node is stopping or cannot reach its database, content: { text/plain: {} } }

  /api/v1/games:
    post:
      operationId: createGame
      summary: Create a game and sit down at it
      description: >-
        Makes a guest if need be. For a daily, asking again returns the same game. A pasted puzzle is refused with
        `bad-puzzle`, `no-solution`, `multiple-solutions`, `nothing-to-shade`, `solver-timeout` or `live-puzzle`, and a
        ghost with `hidden` or `not-solved`.
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/BoardChoice"
                - type: object
                  properties:
                    mode: { $ref: "#/components/schemas/Mode" }
                    day: { type: string, format: date, description: "A past daily to play unranked. Leave it out for today's." }
                    ghost:
                      type: object
                      description: A recorded solve to race against, in a solo game on its board
                      required: [game, player]
                      properties:
                        game: { type: string }
                        player: { $ref: "#/components/schemas/Seat" }
              description: By default a solo game on a medium board of size 8
      responses:
        "201":
          description: The game
          headers:
            Location: { required: true, schema: { type: string } }
          content:
            application/json:
              schema:
                type: object
                required: [id]
                properties:
                  id: { type: string, description: "Unguessable: whoever knows it can watch" }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/games/{id}:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      operationId: getGame
      summary: A game's settings and players
      description: Holds no clues or marks, and starts no clock. Only the socket knows who is connected.
      responses:
        "200":
          description: The game
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Summary" }
        default: { $ref: "#/components/responses/Error" }
    patch:
      operationId: configureRace
      summary: Change a race's board, as its host in the lobby
      description: Nobody is ready afterwards.
      security: [{ login: [] }]
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/BoardChoice" } } }
      responses:
        "204": { description: Changed }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/games/{id}/join:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      operationId: joinRace
      summary: Take a seat in a race's lobby, or in a co-op at any time
      description: Makes a guest if need be. Joining again returns the same seat.
      responses:
        "200": { $ref: "#/components/responses/Seated" }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/games/{id}/rematch:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      operationId: rematch
      summary: Take a seat in the game that the group has moved on to
      description: It is created if need be, and all who ask get the same. Once a race has started they get no seat, and can watch.
      security: [{ login: [] }]
      responses:
        "200": { $ref: "#/components/responses/Seated" }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/games/{id}/latest:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      operationId: getLatestGame
      summary: The last of a game's rematches, or the game itself
      responses:
        "200": { $ref: "#/components/responses/Seated" }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/games/{id}/computers:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      operationId: addComputer
      summary: Seat a computer, as the host of a race's lobby
      description: It is always ready.
      security: [{ login: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [level], properties: { level: { type: integer, minimum: 1, maximum: 5 } } }
      responses:
        "200":
          description: The game
          content: { application/json: { schema: { $ref: "#/components/schemas/Summary" } } }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/games/{id}/ws:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      operationId: openSocket
      summary: Open the game's WebSocket
      description: The cookie's seat plays, and anyone else watches. See protocol.md.
      parameters:
        - { name: watch, in: query, description: "If given, the socket only watches, whatever the cookie", schema: { type: string } }
      responses:
        "101": { description: The socket is open }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/games/{id}/replay:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      operationId: getReplay
      summary: Every move of a game
      description: >-
        `still-playing` until the game is over or the caller may see a solved board, and `hidden` for a daily that the
        caller has not played.
      parameters:
        - { name: errors, in: query, description: "False leaves each move's `errors` empty, which is much cheaper", schema: { type: boolean, default: true } }
      responses:
        "200":
          description: The replay
          content: { application/json: { schema: { $ref: "#/components/schemas/Replay" } } }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/games/{id}/review:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      operationId: getReview
      summary: Where a player first went wrong, and where they stalled
      description: Refused like the replay.
      parameters:
        - { name: player, in: query, description: "The caller's seat if absent, or else p1", schema: { $ref: "#/components/schemas/Seat" } }
      responses:
        "200":
          description: The review
          content: { application/json: { schema: { $ref: "#/components/schemas/Review" } } }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/games/{id}/qr:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      operationId: getQRCode
      summary: A QR code of the game's link
      responses:
        "200": { description: The code, content: { image/png: {} } }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/games/{id}/result:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      operationId: getResult
      summary: What the caller's game came to
      description: Ready as soon as the caller's own game is over, and `not-found` before.
      responses:
        "200":
          description: The result
          content: { application/json: { schema: { $ref: "#/components/schemas/Verdict" } } }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/parties:
    post:
      operationId: createParty
      summary: Create a party, as its host
      description: >-
        Makes a guest if need be. By default it has 5 rounds of 300 seconds on medium boards of size 8.
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/PartySettings"
                - type: object
                  properties:
                    playing: { type: boolean, description: "Whether the host races, as they do by default" }
      responses:
        "201": { $ref: "#/components/responses/Party" }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/parties/{code}:
    parameters: [{ $ref: "#/components/parameters/code" }]
    get:
      operationId: getParty
      summary: A party with its standings
      responses:
        "200": { $ref: "#/components/responses/Party" }
        default: { $ref: "#/components/responses/Error" }
    patch:
      operationId: configureParty
      summary: Change a party's settings, as its host
      description: >-
        A running round keeps its own.
      security: [{ login: [] }]
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PartySettings" }
      responses:
        "200": { $ref: "#/components/responses/Party" }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/parties/{code}/join:
    parameters: [{ $ref: "#/components/parameters/code" }]
    post:
      operationId: joinParty
      summary: Become a member, and take a seat in a running round
      description: >-
        Makes a guest if need be. Joining again changes nothing.
      responses:
        "200": { $ref: "#/components/responses/Party" }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/parties/{code}/start:
    parameters: [{ $ref: "#/components/parameters/code" }]
    post:
      operationId: startRound
      summary: Start the next round, as the host
      description: >-
        Seats all who play and begins the countdown. While a round runs it changes nothing. A board in the body is for
        this round alone, and `showBoards` there is ignored.
      security: [{ login: [] }]
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/BoardChoice" }
      responses:
        "200": { $ref: "#/components/responses/Party" }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/parties/{code}/end-round:
    parameters: [{ $ref: "#/components/parameters/code" }]
    post:
      operationId: endRound
      summary: End the running round, if there is one, as the host
      security: [{ login: [] }]
      responses:
        "200": { $ref: "#/components/responses/Party" }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/parties/{code}/series:
    parameters: [{ $ref: "#/components/parameters/code" }]
    post:
      operationId: newSeries
      summary: Wipe the rounds and points and begin again, as the host
      security: [{ login: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                keepPlayers: { type: boolean, description: "If false, all but the host must join again. True by default." }
      responses:
        "200": { $ref: "#/components/responses/Party" }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/parties/{code}/computers:
    parameters: [{ $ref: "#/components/parameters/code" }]
    post:
      operationId: addPartyComputer
      summary: Add the computer of a level, as the host
      description: >-
        It plays from the next round on. A party has at most one of each level.
      security: [{ login: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [level]
              properties:
                level: { type: integer, minimum: 1, maximum: 5 }
      responses:
        "200": { $ref: "#/components/responses/Party" }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/parties/{code}/members/{member}:
    parameters: [{ $ref: "#/components/parameters/code" }, { name: member, in: path, required: true, schema: { type: integer } }]
    patch:
      operationId: changeMember
      summary: Change a member, as the host
      description: >-
        Any member may set their own `playing`.
      security: [{ login: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                name: { type: string, description: "Their name in this party. An empty one gives them their own back." }
                playing: { type: boolean }
                host: { type: boolean, description: True hands the party over to them }
      responses:
        "200": { $ref: "#/components/responses/Party" }
        default: { $ref: "#/components/responses/Error" }
    delete:
      operationId: removeMember
      summary: Remove a member for good, as the host
      security: [{ login: [] }]
      responses:
        "200": { $ref: "#/components/responses/Party" }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/parties/{code}/ws:
    parameters: [{ $ref: "#/components/parameters/code" }]
    get:
      operationId: openPartySocket
      summary: Open the party's WebSocket
      description: >-
        Sends the party, with `"type":"party"` and without `you`, on connecting and after each change.
      responses:
        "101": { description: The socket is open }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/parties/{code}/qr:
    parameters: [{ $ref: "#/components/parameters/code" }]
    get:
      operationId: getPartyQRCode
      summary: A QR code of the party's link
      responses:
        "200": { description: The picture, content: { image/png: {} } }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/parties/{code}/standings.csv:
    parameters: [{ $ref: "#/components/parameters/code" }]
    get:
      operationId: getStandingsCSV
      summary: The standings with each round's points, for the host
      security: [{ login: [] }]
      responses:
        "200": { description: The file, content: { text/csv: {} } }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/games/{id}/party:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      operationId: getPartyOfRound
      summary: The party that a game is a round of
      description: >-
        Anyone but a member gets `not-found`.
      security: [{ login: [] }]
      responses:
        "200": { $ref: "#/components/responses/Party" }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/drills/{technique}:
    post:
      operationId: makeDrill
      summary: A position in which to practise a technique
      description: It needs no login, and nothing is stored.
      parameters:
        - { name: technique, in: path, required: true, description: One of those in techniques.md up to expert, schema: { type: string } }
      responses:
        "200":
          description: The drill
          content:
            application/json:
              schema:
                type: object
                required: [puzzle, marks, steps, solution, easiest]
                properties:
                  puzzle: { $ref: "#/components/schemas/Puzzle" }
                  marks: { $ref: "#/components/schemas/Marks" }
                  steps: { type: array, description: Every cell that one of these decides is a right answer, items: { $ref: "#/components/schemas/Step" } }
                  solution: { $ref: "#/components/schemas/Marks" }
                  easiest: { type: boolean, description: False if the position also has an easier step }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/offline-boards:
    post:
      operationId: makeOfflineBoard
      summary: A new board with its solution, to keep on a device or to print
      description: Needs no login and stores nothing. No game is ever dealt this board.
      requestBody:
        content:
          application/json:
            schema:
              allOf: [{ $ref: "#/components/schemas/BoardChoice" }]
              description: Without `puzzle`. By default a medium board of size 8.
      responses:
        "200":
          description: The board
          content:
            application/json:
              schema:
                type: object
                required: [puzzle, solution]
                properties:
                  puzzle: { $ref: "#/components/schemas/Replay/properties/puzzle" }
                  solution: { $ref: "#/components/schemas/Marks" }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/me:
    parameters: [{ $ref: "#/components/parameters/account" }]
    get:
      operationId: getMe
      summary: Who the caller is
      description: Never sets a cookie.
      responses:
        "200": { $ref: "#/components/responses/Me" }
        default: { $ref: "#/components/responses/Error" }
    patch:
      operationId: rename
      summary: Choose a public name
      description: Makes a guest if need be. Refuses with `bad-name`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: { type: string, description: 1 to 24 characters in any script }
      responses:
        "200": { $ref: "#/components/responses/Me" }
        default: { $ref: "#/components/responses/Error" }
    delete:
      operationId: deleteMe
      summary: Erase the caller's account, or guest, for good
      security: [{ login: [] }]
      responses:
        "204": { description: Erased }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/me/export:
    parameters: [{ $ref: "#/components/parameters/account" }]
    get:
      operationId: exportMe
      summary: Download the caller's data
      security: [{ login: [] }]
      responses:
        "200":
          description: An attachment
          content: { application/json: { schema: { $ref: "#/components/schemas/Export" } } }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/logout:
    parameters: [{ $ref: "#/components/parameters/account" }]
    post:
      operationId: logOut
      summary: Revoke the caller's login
      description: A guest who logs out cannot come back.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                everywhere: { type: boolean, description: Revoke the logins of all the player's browsers }
      responses:
        "204": { description: Logged out }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/reports:
    post:
      operationId: fileReport
      summary: Report a name, a title or a result to the moderators
      description: Makes a guest if need be. A name's target may also be a seat, as GAME/p1. A repeated report counts once.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/Subject" } } }
      responses:
        "204": { description: Reported }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/moderation:
    get:
      operationId: getCases
      summary: What awaits the moderators, what they can undo, and a page of the log
      security: [{ login: [] }]
      parameters: [{ $ref: "#/components/parameters/page" }]
      responses:
        "200":
          description: Up to 50 cases of each sort
          content: { application/json: { schema: { $ref: "#/components/schemas/Cases" } } }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/moderation/actions:
    post:
      operationId: moderate
      summary: Act as a moderator
      security: [{ login: [] }]
      parameters: [{ $ref: "#/components/parameters/account" }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/Subject"
                - type: object
                  required: [action]
                  properties:
                    action:
                      type: string
                      description: A name takes rename, ban and unban; a title or result takes hide and release; all take dismiss
                      enum: [rename, ban, unban, hide, release, dismiss]
                    name: { type: string, description: "For rename. If empty, one is generated." }
      responses:
        "204": { description: Done and logged }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/players/{id}:
    get:
      operationId: getProfile
      summary: A player's profile
      description: >-
        Others see no profile of a guest or a banned player, and no result that is unsolved, imported, held or hidden.
      parameters: [{ $ref: "#/components/parameters/id" }, { $ref: "#/components/parameters/page" }]
      responses:
        "200":
          description: The profile, with one page of its history
          content: { application/json: { schema: { $ref: "#/components/schemas/Profile" } } }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/leaderboards:
    get:
      operationId: getLeaderboard
      summary: Each signed-in player's best score
      parameters:
        - { name: size, in: query, schema: { $ref: "#/components/schemas/Size" } }
        - { name: difficulty, in: query, description: "`medium` if absent", schema: { $ref: "#/components/schemas/Difficulty" } }
        - { name: period, in: query, description: "`all` if absent", schema: { $ref: "#/components/schemas/Period" } }
        - { $ref: "#/components/parameters/page" }
      responses:
        "200":
          description: One page
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "#/components/schemas/ScoreTable"
                  - type: object
                    required: [size, difficulty, period]
                    properties:
                      size: { $ref: "#/components/schemas/Size" }
                      difficulty: { $ref: "#/components/schemas/Difficulty" }
                      period: { $ref: "#/components/schemas/Period" }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/ratings:
    get:
      operationId: getRatings
      summary: Everyone who has played a rated match
      parameters: [{ $ref: "#/components/parameters/page" }]
      responses:
        "200":
          description: One page
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "#/components/schemas/Paging"
                  - type: object
                    required: [entries]
                    properties:
                      entries: { type: array, items: { $ref: "#/components/schemas/RatingEntry" } }
                      you: { $ref: "#/components/schemas/RatingEntry" }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/daily:
    get:
      operationId: getDaily
      summary: How a day's dailies stand for the caller
      description: Holds no clues and starts nothing. Creating a game of mode `daily` does.
      parameters: [{ $ref: "#/components/parameters/day" }]
      responses:
        "200":
          description: The day
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "#/components/schemas/DailyDay"
                  - type: object
                    required: [today, difficulty, nextIn, streak]
                    properties:
                      today: { $ref: "#/components/schemas/Day" }
                      difficulty: { $ref: "#/components/schemas/Difficulty" }
                      nextIn: { type: integer, minimum: 1, description: Milliseconds until the next daily }
                      streak: { $ref: "#/components/schemas/Streak" }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/daily/leaderboard:
    get:
      operationId: getDailyLeaderboard
      summary: The ranked attempts at one daily
      parameters:
        - { name: size, in: query, schema: { $ref: "#/components/schemas/DailySize" } }
        - { $ref: "#/components/parameters/day" }
        - { $ref: "#/components/parameters/page" }
      responses:
        "200":
          description: One page
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "#/components/schemas/ScoreTable"
                  - type: object
                    required: [day, size]
                    properties:
                      day: { $ref: "#/components/schemas/Day" }
                      size: { $ref: "#/components/schemas/DailySize" }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/daily/archive:
    get:
      operationId: getDailyArchive
      summary: Past dailies, the newest first
      parameters:
        - { name: before, in: query, description: Today if absent, schema: { $ref: "#/components/schemas/Day" } }
      responses:
        "200":
          description: Up to 30 days
          content:
            application/json:
              schema:
                type: object
                required: [days]
                properties:
                  days: { type: array, items: { $ref: "#/components/schemas/DailyDay" } }
                  earlier: { type: string, format: date, description: "`before` for the next page, if there is one" }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/me/computers:
    get:
      operationId: getComputerRecord
      summary: The caller's wins and losses against each level of computer, and the level to try next
      responses:
        "200":
          description: The record
          content: { application/json: { schema: { $ref: "#/components/schemas/ComputerRecord" } } }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/me/follow:
    get:
      operationId: getFollowLink
      summary: The caller's follow link
      responses:
        "200":
          description: The link
          content: { application/json: { schema: { $ref: "#/components/schemas/FollowLink" } } }
        default: { $ref: "#/components/responses/Error" }
    post:
      operationId: renewFollowLink
      summary: Make a follow link, and revoke the one before
      description: Makes a guest if need be. The link's page is /follow/{token}.
      responses:
        "200":
          description: The new link
          content: { application/json: { schema: { $ref: "#/components/schemas/FollowLink" } } }
        default: { $ref: "#/components/responses/Error" }
    delete:
      operationId: revokeFollowLink
      summary: Switch following off
      security: [{ login: [] }]
      responses:
        "204": { description: Revoked }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/follow/{token}:
    parameters: [{ name: token, in: path, required: true, schema: { type: string } }]
    get:
      operationId: follow
      summary: The game that a follow link's owner began last
      description: "`not-found` once the link is revoked."
      responses:
        "200":
          description: The owner, and their game if they have one
          content: { application/json: { schema: { $ref: "#/components/schemas/Following" } } }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/check:
    post:
      operationId: checkPuzzle
      summary: Read a puzzle, count its solutions and grade it
      description: A puzzle that cannot be played gets an answer too. One that is in live play is refused with `live-puzzle`.
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [puzzle], properties: { puzzle: { type: string, description: In any format that a game takes } } }
      responses:
        "200":
          description: The verdict
          content: { application/json: { schema: { $ref: "#/components/schemas/Check" } } }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/puzzles:
    post:
      operationId: savePuzzle
      summary: Give a puzzle a lasting link
      description: >-
        Makes a guest if need be. The link's page is /puzzles/{id}. Saving a puzzle again keeps its id. A title or byline
        that is left out then stays as it is, and an empty one is cleared. Refused like a pasted puzzle in a new game,
        and with `bad-name` or `too-many-puzzles`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [puzzle]
              properties:
                puzzle: { type: string, description: In any format that a game takes }
                title: { type: string, description: Up to 60 characters }
                byline: { type: string, description: Up to 24 characters }
      responses:
        "200":
          description: The puzzle
          content: { application/json: { schema: { $ref: "#/components/schemas/SavedPuzzle" } } }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/puzzles/{id}:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      operationId: getPuzzle
      summary: A saved puzzle
      responses:
        "200":
          description: The puzzle
          content: { application/json: { schema: { $ref: "#/components/schemas/SavedPuzzle" } } }
        default: { $ref: "#/components/responses/Error" }
    patch:
      operationId: captionPuzzle
      summary: Change the title or byline of a puzzle that the caller saved
      description: A field that is left out stays as it is, and an empty one is cleared. Refused with `bad-name`.
      security: [{ login: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                title: { type: string, description: Up to 60 characters }
                byline: { type: string, description: Up to 24 characters }
      responses:
        "200":
          description: The puzzle
          content: { application/json: { schema: { $ref: "#/components/schemas/SavedPuzzle" } } }
        default: { $ref: "#/components/responses/Error" }
    delete:
      operationId: deletePuzzle
      summary: Delete a puzzle that the caller saved
      security: [{ login: [] }]
      responses:
        "204": { description: Deleted }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/me/puzzles:
    get:
      operationId: listPuzzles
      summary: The caller's saved puzzles, the newest first
      responses:
        "200":
          description: All of them
          content:
            application/json:
              schema: { type: object, required: [puzzles], properties: { puzzles: { type: array, items: { $ref: "#/components/schemas/SavedPuzzle" } } } }
        default: { $ref: "#/components/responses/Error" }

  /api/v1/match:
    post:
      operationId: seekMatch
      summary: Enter the queue for a quick match, or stay in it
      description: >-
        Repeat each second: after 5 s of silence a player is no longer paired. Once matched, open the game's socket and
        send `ready`. The same game comes back until the caller's part in it is over. Makes a guest if need be. Refuses
        with `banned`.
      responses:
        "200": { $ref: "#/components/responses/Match" }
        default: { $ref: "#/components/responses/Error" }
    delete:
      operationId: cancelMatch
      summary: Leave the queue
      description: The status is `matched` if the pairing came first.
      responses:
        "200": { $ref: "#/components/responses/Match" }
        default: { $ref: "#/components/responses/Error" }

  /auth/{provider}:
    get:
      operationId: beginSignIn
      summary: Send a browser to a sign-in provider
      parameters:
        - { $ref: "#/components/parameters/provider" }
        - { name: return, in: query, description: A path on this site to end at, schema: { type: string, default: / } }
      responses:
        "303": { $ref: "#/components/responses/Redirect" }
        default: { $ref: "#/components/responses/ErrorPage" }

  /auth/{provider}/callback:
    get:
      operationId: finishSignIn
      summary: Where the provider sends the browser back to
      parameters:
        - { $ref: "#/components/parameters/provider" }
        - { name: state, in: query, schema: { type: string } }
        - { name: code, in: query, schema: { type: string } }
        - { name: error, in: query, schema: { type: string } }
      responses:
        "303": { $ref: "#/components/responses/Redirect" }
        default: { $ref: "#/components/responses/ErrorPage" }

  /auth/demo:
    post:
      operationId: demoSignIn
      summary: Sign in by name, on a server with --demo-login
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required: [name]
              properties:
                name: { type: string }
                return: { type: string, nullable: true, description: A path on this site to end at }
      responses:
        "303": { $ref: "#/components/responses/Redirect" }
        default: { $ref: "#/components/responses/ErrorPage" }

components:
  securitySchemes:
    login: { type: apiKey, in: cookie, name: nurikabe, description: Set by the first request that needs a player }

  parameters:
    id: { name: id, in: path, required: true, schema: { type: string } }
    code: { name: code, in: path, required: true, description: In any letter case, schema: { type: string } }
    provider: { name: provider, in: path, required: true, schema: { type: string, enum: [github, google, discord, oidc] } }
    page: { name: page, in: query, description: A page has 25 rows, schema: { type: integer, minimum: 1, maximum: 10000000, default: 1 } }
    account:
      name: account
      in: query
      description: The id of the player that the client means, or `nobody`, or `guest` for nobody or any guest. If the cookie is another's, the request is refused with `login-changed` or `no-login`. Every route that acts for a player takes it.
      schema: { type: string }
    day: { name: day, in: query, description: Today if absent, schema: { $ref: "#/components/schemas/Day" } }

  responses:
    Error:
      description: A refusal or a failure. api.md has each code's status and cause.
      content:
        application/json:
          schema:
            type: object
            required: [error]
            properties:
              error:
                type: object
                required: [code, message]
                properties:
                  code: { type: string, pattern: "^[a-z]+(-[a-z]+)*$" }
                  message: { type: string, minLength: 1, description: In English }
                  reason: { type: string, description: "Tells the causes of one code apart. Of `bad-name`: blank, too-long, invisible, accents or blocked. Of `no-solution` and `multiple-solutions`: margin, if the puzzle has one solution without its empty margin." }
    ErrorPage:
      description: A page that says what went wrong. The caller's login is as it was.
      content: { text/html: {} }
    Redirect:
      description: The next step
      headers:
        Location: { required: true, schema: { type: string } }
    Party:
      description: The party
      content: { application/json: { schema: { $ref: "#/components/schemas/Party" } } }
    Seated:
      description: The race, and the caller's seat in it
      content:
        application/json:
          schema:
            type: object
            required: [id]
            properties:
              id: { type: string }
              player: { $ref: "#/components/schemas/Seat" }
    Me:
      description: The caller
      content:
        application/json:
          schema:
            type: object
            required: [player, bests, canSignIn]
            properties:
              player: { nullable: true, allOf: [{ $ref: "#/components/schemas/Account" }] }
              bests: { $ref: "#/components/schemas/Bests" }
              current: { type: string, description: "The caller's newest solo game, if it is unfinished" }
              unfinished:
                type: array
                description: The caller's 20 newest unfinished games of every kind, the one last played first
                items: { $ref: "#/components/schemas/UnfinishedGame" }
              canSignIn: { type: boolean, description: Whether the site offers any way to sign in }
    Match:
      description: How the search stands
      content:
        application/json:
          schema:
            type: object
            required: [status, waited, others]
            properties:
              status: { type: string, enum: [waiting, matched, cancelled] }
              game: { type: string, description: Once matched }
              waited: { type: integer, minimum: 0, description: Seconds }
              others: { type: integer, minimum: 0, description: How many more are waiting }

  schemas:
    Size: { type: integer, enum: [6, 8, 10, 12, 15, 20], default: 8 }
    DailySize: { type: integer, enum: [6, 8, 10], default: 8 }
    Difficulty: { type: string, enum: [easy, medium, hard, expert] }
    Mode: { type: string, enum: [solo, daily, race, coop] }
    Style: { type: string, enum: [classic, symmetric, large], default: classic }
    State: { type: string, enum: [playing, solved, gave-up, left] }
    Period: { type: string, enum: [today, week, all], description: "Days begin at midnight UTC, and weeks on Monday" }
    Day: { type: string, format: date, description: A UTC day }
    Time: { type: string, format: date-time }
    Seat: { type: string, pattern: "^p[1-9][0-9]*$", description: A player within one game }
    Cells: { type: array, items: { type: integer, minimum: 0 } }
    Mark: { type: string, enum: [sea, island, empty] }
    Marks: { type: string, pattern: "^[.#o]*$", description: "A character a cell: `.` empty or a clue, `#` sea, `o` island" }
    Elapsed: { type: integer, description: Milliseconds since the clues were revealed }

    BoardChoice:
      type: object
      properties:
        size: { $ref: "#/components/schemas/Size" }
        difficulty: { $ref: "#/components/schemas/Difficulty" }
        style: { $ref: "#/components/schemas/Style" }
        puzzle: { type: string, description: "In place of `size`: a puzz.link address, a pzprv3 file or a text grid" }
        showBoards: { type: boolean, description: "Whether a race's watchers and finished players see the boards live, as they do by default" }

    Summary:
      type: object
      required: [phase, game, players]
      properties:
        phase: { type: string, enum: [lobby, countdown, playing, finished] }
        game: { $ref: "#/components/schemas/Game" }
        players: { type: array, items: { $ref: "#/components/schemas/Player" } }
        you: { $ref: "#/components/schemas/Seat" }

    Game:
      type: object
      required: [id, mode, kind, rules, width, height, showBoards]
      properties:
        id: { type: string }
        mode: { $ref: "#/components/schemas/Mode" }
        kind: { type: string, description: "For wording only. protocol.md lists the kinds, and more may come." }
        rules:
          type: object
          description: The rules that change how a client presents the game. See protocol.md.
          properties:
            race: { type: boolean }
            autoReady: { type: boolean }
            hintCostsRank: { type: boolean }
            forfeit: { type: boolean }
            shared: { type: boolean }
        width: { type: integer }
        height: { type: integer }
        showBoards: { type: boolean }
        difficulty: { $ref: "#/components/schemas/Difficulty" }
        day: { $ref: "#/components/schemas/Day" }
        archive: { type: boolean, description: A daily begun after its day }
        imported: { type: boolean, description: A pasted puzzle }
        match: { type: boolean, description: A quick match }
        rated: { type: boolean }
        interrupted: { type: boolean, description: The server was down during play }
        abandoned: { type: boolean, description: It ended because nobody played }
        rematch: { type: string, description: The id of the game that follows }
        previous: { type: string, description: The id of the game that this one follows }
        style: { $ref: "#/components/schemas/Style" }
        sea: { type: integer, description: "Once started, the cells of sea to find" }
        round: { type: integer, description: Its number in a party }
        limit: { type: integer, description: The time limit in milliseconds }
        paused: { type: boolean }
        closed: { type: boolean, description: Closed to watchers }
        outcome:
          type: object
          description: Who won and why, once that is decided. protocol.md lists the reasons.
          required: [why]
          properties:
            why: { type: string }
            winner: { $ref: "#/components/schemas/Seat" }
        ghost:
          type: object
          required: [game, player, seconds, mistakes, score, progress]
          properties:
            game: { type: string }
            player: { $ref: "#/components/schemas/Seat" }
            seconds: { type: integer }
            mistakes: { type: integer }
            score: { type: integer }
            progress:
              type: array
              description: Pairs of elapsed milliseconds and marked cells
              items: { type: array, minItems: 2, maxItems: 2, items: { type: integer } }
            sea: { type: array, description: The cells marked as sea at each point of `progress`, items: { type: integer } }

    Player:
      type: object
      description: Whoever has a seat in a game
      required: [player, name, state, connected, marked, sea, mistakes]
      properties:
        player: { $ref: "#/components/schemas/Seat" }
        name: { type: string, description: Empty for a deleted or banned account }
        state: { $ref: "#/components/schemas/State" }
        why: { type: string, enum: [removed, dismissed], description: "Why a player who has left was taken out: by a party's host, or because the account is banned or gone" }
        held: { type: boolean, description: "The board was solved during an outage, and gets its place within 5 s" }
        connected: { type: boolean }
        marked: { type: integer, description: "Marked cells, right or wrong" }
        sea: { type: integer, description: How many of them are marked as sea }
        computer: { type: integer, minimum: 1, maximum: 5, description: "Its level, if this is a computer" }
        share: { type: integer, description: How many of a shared board's marks are this player's }
        ended: { $ref: "#/components/schemas/Elapsed" }
        mistakes: { type: integer }
        host: { type: boolean }
        ready: { type: boolean }
        assisted: { type: boolean }
        result:
          type: object
          description: Once solved
          required: [place, seconds, mistakes, score]
          properties:
            place: { type: integer }
            seconds: { type: integer }
            mistakes: { type: integer }
            score: { type: integer }

    PartySettings:
      type: object
      properties:
        rounds: { type: integer, minimum: 1, maximum: 50 }
        size: { $ref: "#/components/schemas/Size" }
        difficulty: { $ref: "#/components/schemas/Difficulty" }
        style: { $ref: "#/components/schemas/Style" }
        limit: { type: integer, minimum: 1, maximum: 3600, description: A round's seconds }
        handicap: { type: boolean, description: Those behind start with some of the sea }
        showBoards: { type: boolean, description: Watchers and finished racers see the boards live }
        locked: { type: boolean, description: Nobody new may join }

    Party:
      allOf:
        - $ref: "#/components/schemas/PartySettings"
        - type: object
          required: [code, phase, over, series, round, game, rounds, size, difficulty, limit, host, members, standings]
          properties:
            code: { type: string }
            phase: { type: string, enum: [waiting, racing, results, over] }
            over: { type: boolean, description: The last round has been counted }
            series: { type: integer }
            round: { type: integer, description: "The latest round's number, or 0 before the first" }
            game: { type: string, description: "The latest round's game. Empty before the first, or once it is deleted." }
            rounds: { type: integer }
            size: { $ref: "#/components/schemas/Size" }
            difficulty: { $ref: "#/components/schemas/Difficulty" }
            limit: { type: integer }
            host: { type: integer, description: A member }
            you: { type: integer, description: "The caller, if they are a member" }
            members:
              type: array
              description: In order of joining
              items:
                type: object
                required: [member, name, playing]
                properties:
                  member: { type: integer }
                  name: { type: string }
                  renamed: { type: boolean, description: "The host gave them this name, which their own does not replace" }
                  playing: { type: boolean }
                  computer: { type: integer, description: Its level }
            standings:
              type: array
              description: All who play or have points, best first
              items:
                type: object
                required: [member, name, points, rank, scores]
                properties:
                  member: { type: integer }
                  name: { type: string }
                  computer: { type: integer, description: Its level }
                  points: { type: integer }
                  rank: { type: integer, description: Equal points share a rank }
                  scores: { type: array, items: { type: integer }, description: The points of each counted round }
                  last:
                    type: object
                    description: The latest counted round, if they had a seat in it. Only a solve has a place and seconds.
                    required: [points]
                    properties:
                      points: { type: integer }
                      place: { type: integer }
                      seconds: { type: integer }

    Puzzle:
      type: object
      required: [width, height, clues]
      properties:
        width: { type: integer }
        height: { type: integer }
        clues: { type: array, description: "0 none, -1 `?`", items: { type: integer, minimum: -1 } }

    Replay:
      type: object
      required: [game, puzzle, solution, duration, players]
      properties:
        game: { $ref: "#/components/schemas/Game" }
        puzzle: { $ref: "#/components/schemas/Puzzle" }
        solution: { $ref: "#/components/schemas/Marks" }
        duration: { $ref: "#/components/schemas/Elapsed" }
        noErrors: { type: boolean, description: "The moves' `errors` are left empty: on request, or because there are over two million" }
        players:
          type: array
          items:
            allOf:
              - $ref: "#/components/schemas/Player"
              - type: object
                properties:
                  headStart: { $ref: "#/components/schemas/Cells" }
                  moves: { type: array, description: Absent if the caller may not see this board, items: { $ref: "#/components/schemas/Move" } }

    Move:
      type: object
      required: ["n", at, cells, marks, errors, marked, sea, mistakes]
      properties:
        "n": { type: integer, minimum: 1 }
        order: { type: integer, description: "On a shared board, its place among everyone's moves. A review's `n` is then this." }
        at: { $ref: "#/components/schemas/Elapsed" }
        cells: { $ref: "#/components/schemas/Cells" }
        marks: { $ref: "#/components/schemas/Marks" }
        errors: { $ref: "#/components/schemas/Cells" }
        marked: { type: integer }
        sea: { type: integer }
        mistakes: { type: integer }

    ComputerRecord:
      type: object
      required: [levels, suggested]
      properties:
        levels:
          type: array
          items: { type: object, required: [level, won, lost], properties: { level: { type: integer }, won: { type: integer }, lost: { type: integer } } }
        suggested: { type: integer, minimum: 1, maximum: 5 }

    FollowLink:
      type: object
      properties:
        token: { type: string, description: Absent while following is off }

    Following:
      type: object
      required: [name]
      properties:
        name: { type: string }
        game: { type: string, description: "An id that only watches, where the game's own would give a seat" }
        player: { $ref: "#/components/schemas/Seat" }

    Check:
      type: object
      required: [verdict]
      properties:
        verdict: { type: string, enum: [unique, multiple, none, no-sea, undecided, unreadable], description: Only a unique puzzle can be played }
        puzzle: { $ref: "#/components/schemas/Puzzle" }
        difficulty: { type: string, description: "A unique puzzle's grade, if deduction solves it in time. It may be `beyond-expert`." }
        solution: { $ref: "#/components/schemas/Marks" }
        differences: { type: array, description: The cells in which a second solution differs from `solution`, items: { type: integer } }
        withoutMargin: { description: "The puzzle that may have been meant, if this one has empty edges", allOf: [{ $ref: "#/components/schemas/Puzzle" }] }
        fault:
          type: object
          description: Why the text is unreadable
          required: [cause]
          properties:
            cause: { type: string, description: Such as `ragged-row` }
            line: { type: integer }
            args: { type: object, additionalProperties: { oneOf: [{ type: string }, { type: integer }] } }
            readings: { type: array, description: "The puzzles that the text could mean, if the cause lies in not knowing which", items: { $ref: "#/components/schemas/Puzzle" } }

    SavedPuzzle:
      type: object
      required: [id, puzzle, link, createdAt]
      properties:
        id: { type: string }
        title: { type: string }
        byline: { type: string }
        puzzle: { $ref: "#/components/schemas/Puzzle" }
        link: { type: string, description: "Its puzz.link address, to give a new game as `puzzle`" }
        difficulty: { type: string, description: Absent if it has no grade }
        createdAt: { $ref: "#/components/schemas/Time" }
        own: { type: boolean, description: The caller saved it }

    Review:
      type: object
      description: >-
        Each `step` is the deduction that was available on the player's board before move `n`, head start included.
        If that board had wrong marks, `wrong` lists their cells, and `step` is a `wrong-mark` that corrects the first.
      required: [stalls]
      properties:
        firstWrong:
          type: object
          required: ["n", at, cell, mark]
          properties:
            "n": { type: integer }
            at: { $ref: "#/components/schemas/Elapsed" }
            cell: { type: integer }
            mark: { $ref: "#/components/schemas/Mark" }
            step: { $ref: "#/components/schemas/Step" }
            wrong: { $ref: "#/components/schemas/Cells" }
        stalls:
          type: array
          description: The longest first
          items:
            type: object
            required: ["n", at, millis]
            properties:
              "n": { type: integer, description: The move that ended the stall }
              at: { $ref: "#/components/schemas/Elapsed" }
              millis: { type: integer }
              step: { $ref: "#/components/schemas/Step" }
              wrong: { $ref: "#/components/schemas/Cells" }

    Step:
      type: object
      required: [technique, mark, cells, reason]
      properties:
        technique: { type: string, description: One of those in techniques.md }
        mark: { $ref: "#/components/schemas/Mark" }
        cells: { $ref: "#/components/schemas/Cells" }
        reason: { $ref: "#/components/schemas/Cells" }
        chain: { type: array, description: What follows from the opposite mark, items: { $ref: "#/components/schemas/Step" } }
        broken: { $ref: "#/components/schemas/Violation" }
        shapes:
          type: array
          description: The shapes of an island. One with `broken` is ruled out.
          items:
            type: object
            required: [cells]
            properties:
              cells: { $ref: "#/components/schemas/Cells" }
              sea: { type: array, description: "The empty cells beside the shape, which it makes sea", items: { type: integer } }
              chain: { type: array, items: { $ref: "#/components/schemas/Step" } }
              broken: { $ref: "#/components/schemas/Violation" }

    Violation:
      type: object
      description: A broken rule
      required: [flaw, cells]
      properties:
        flaw: { type: string }
        cells: { $ref: "#/components/schemas/Cells" }

    Account:
      type: object
      description: A guest or a signed-in player
      required: [id, name, named, signedIn]
      properties:
        id: { type: string }
        name: { type: string }
        named: { type: boolean, description: False while the name is a generated one }
        signedIn: { type: boolean }
        banned: { type: boolean }
        rating: { type: integer, description: Absent before the first rated match }
        provisional: { type: boolean, description: The rating's deviation is over 110 }

    Result:
      type: object
      required: [game, player, mode, size, height, state, score, seconds, mistakes, at, ranked]
      properties:
        game: { type: string }
        player: { $ref: "#/components/schemas/Seat" }
        mode: { $ref: "#/components/schemas/Mode" }
        day: { $ref: "#/components/schemas/Day" }
        size: { type: integer, description: The board's width }
        height: { type: integer }
        difficulty: { $ref: "#/components/schemas/Difficulty" }
        state: { $ref: "#/components/schemas/State" }
        place: { type: integer, minimum: 1 }
        score: { type: integer, description: 0 unless solved }
        seconds: { type: integer }
        mistakes: { type: integer }
        at: { $ref: "#/components/schemas/Time" }
        outcome: { type: string, enum: [won, lost], description: "In a profile's history, of a race or challenge that was decided" }
        rating: { $ref: "#/components/schemas/RatingChange" }
        ranked: { type: boolean }
        unranked:
          type: string
          description: Why not. leaderboards.md explains each reason.
          enum: [unsolved, imported, ghost, archive, together, handicap, paused, assisted, interrupted, seen, late, held, hidden, banned, guest]

    Subject:
      type: object
      required: [kind, target]
      properties:
        kind: { type: string, enum: [name, title, result] }
        target: { type: string, description: "A player's id, a puzzle's id, or a result as GAME/p1" }

    Case:
      allOf:
        - $ref: "#/components/schemas/Subject"
        - type: object
          required: [player, name]
          properties:
            player: { type: string, description: "Whose it is, or empty if they are deleted" }
            name: { type: string, description: That player's present name }
            wording: { type: string, description: The name or title in question }
            reports: { type: integer }
            result: { $ref: "#/components/schemas/Result" }

    Cases:
      type: object
      required: [reported, held, hidden, banned, log]
      properties:
        reported: { type: array, items: { $ref: "#/components/schemas/Case" } }
        held: { type: array, items: { $ref: "#/components/schemas/Case" } }
        hidden: { type: array, items: { $ref: "#/components/schemas/Case" } }
        banned: { type: array, items: { $ref: "#/components/schemas/Case" } }
        log:
          allOf:
            - $ref: "#/components/schemas/Paging"
            - type: object
              required: [entries]
              properties:
                entries: { type: array, description: The newest first, items: { $ref: "#/components/schemas/LogEntry" } }

    LogEntry:
      allOf:
        - $ref: "#/components/schemas/Case"
        - type: object
          required: [at, action, byHost]
          properties:
            at: { $ref: "#/components/schemas/Time" }
            action: { type: string, description: "A moderator's action, or appoint, unappoint or sign-out" }
            byHost: { type: boolean, description: It was done from the command line }
            moderator: { type: string }
            moderatorName: { type: string }

    UnfinishedGame:
      type: object
      required: [game, mode, kind, phase, size, height, marked, at]
      properties:
        game: { type: string }
        mode: { $ref: "#/components/schemas/Mode" }
        kind: { type: string, description: As in a game }
        phase: { type: string, enum: [lobby, countdown, playing] }
        day: { $ref: "#/components/schemas/Day" }
        size: { type: integer, description: The board's width }
        height: { type: integer }
        difficulty: { $ref: "#/components/schemas/Difficulty" }
        marked: { type: integer, description: The caller's marked cells }
        at: { $ref: "#/components/schemas/Time" }

    Bests:
      type: array
      description: The best result for each size and difficulty
      items: { $ref: "#/components/schemas/Result" }

    Verdict:
      allOf:
        - $ref: "#/components/schemas/Result"
        - type: object
          required: [personalBest]
          properties:
            personalBest: { type: boolean }
            leaderboard:
              type: string
              enum: [daily, all, week, today]
              description: The first of these on which this result is the player's entry
            rank: { type: integer, minimum: 1, description: On that leaderboard }
            streak: { type: integer, description: After a daily }
            unrated: { type: string, description: Why a rated match changed no rating. leaderboards.md lists the reasons. }

    RatingChange:
      type: object
      required: [game, before, after]
      properties:
        game: { type: string }
        before: { type: integer }
        after: { type: integer }

    Streak:
      type: object
      description: Days in a row with a solved daily
      required: [current, longest]
      properties:
        current: { type: integer }
        longest: { type: integer }

    DailyDay:
      type: object
      required: [day, boards]
      properties:
        day: { $ref: "#/components/schemas/Day" }
        boards:
          type: array
          items:
            type: object
            required: [size]
            properties:
              size: { $ref: "#/components/schemas/DailySize" }
              style: { $ref: "#/components/schemas/Style" }
              game: { type: string, description: "The caller's attempt, once begun" }
              result: { $ref: "#/components/schemas/Result" }

    Paging:
      type: object
      required: [page, pages, total]
      properties:
        page: { type: integer, minimum: 1 }
        pages: { type: integer, minimum: 1 }
        total: { type: integer, description: Rows on all pages }

    Place:
      type: object
      required: [rank, page, id, name]
      properties:
        rank: { type: integer, minimum: 1 }
        page: { type: integer, minimum: 1, description: The page that this row is on }
        id: { type: string, description: The player's }
        name: { type: string }

    ScoreEntry:
      allOf:
        - $ref: "#/components/schemas/Place"
        - type: object
          required: [score, seconds, mistakes, at, game, player]
          properties:
            score: { type: integer }
            seconds: { type: integer }
            mistakes: { type: integer }
            at: { $ref: "#/components/schemas/Time" }
            game: { type: string }
            player: { $ref: "#/components/schemas/Seat" }

    ScoreTable:
      description: "`you` is the caller's own entry, on whichever page it is."
      allOf:
        - $ref: "#/components/schemas/Paging"
        - type: object
          required: [entries]
          properties:
            entries: { type: array, items: { $ref: "#/components/schemas/ScoreEntry" } }
            you: { $ref: "#/components/schemas/ScoreEntry" }

    RatingEntry:
      allOf:
        - $ref: "#/components/schemas/Place"
        - type: object
          required: [rating, deviation, provisional, games, wins]
          properties:
            rating: { type: integer }
            deviation: { type: integer, description: As of the player's last match }
            provisional: { type: boolean }
            games: { type: integer }
            wins: { type: integer }

    Profile:
      type: object
      required: [player, own, createdAt, streak, bests, times, history]
      properties:
        player: { $ref: "#/components/schemas/Account" }
        own: { type: boolean, description: The caller is this player }
        createdAt: { $ref: "#/components/schemas/Time" }
        streak: { $ref: "#/components/schemas/Streak" }
        bests: { $ref: "#/components/schemas/Bests" }
        times:
          type: array
          description: The latest 50 solves of each size and difficulty, the oldest first
          items:
            type: object
            required: [size, difficulty, solves]
            properties:
              size: { $ref: "#/components/schemas/Size" }
              difficulty: { $ref: "#/components/schemas/Difficulty" }
              solves:
                type: array
                items:
                  type: object
                  required: [at, seconds]
                  properties:
                    at: { $ref: "#/components/schemas/Time" }
                    seconds: { type: integer }
        history:
          allOf:
            - $ref: "#/components/schemas/Paging"
            - type: object
              required: [results]
              properties:
                results: { type: array, description: The newest first, items: { $ref: "#/components/schemas/Result" } }

    Export:
      type: object
      required: [player, createdAt, identities, logins, games, results, ratingChanges]
      properties:
        player: { $ref: "#/components/schemas/Account" }
        createdAt: { $ref: "#/components/schemas/Time" }
        identities:
          type: array
          items:
            type: object
            required: [provider, subject]
            properties:
              provider: { type: string, description: "`github`, `google`, `discord`, `demo` or an issuer's address" }
              subject: { type: string, description: The user's id there }
        logins:
          type: array
          items:
            type: object
            required: [createdAt, expiresAt]
            properties:
              createdAt: { $ref: "#/components/schemas/Time" }
              expiresAt: { $ref: "#/components/schemas/Time" }
        games:
          type: array
          items:
            type: object
            required: [id, player, mode, createdAt, replay]
            properties:
              id: { type: string }
              player: { $ref: "#/components/schemas/Seat" }
              mode: { $ref: "#/components/schemas/Mode" }
              createdAt: { $ref: "#/components/schemas/Time" }
              replay: { type: string, description: The address of its moves }
        results: { type: array, items: { $ref: "#/components/schemas/Result" } }
        ratingChanges: { type: array, items: { $ref: "#/components/schemas/RatingChange" } }
        records:
          type: array
          description: All else that is stored about the player, as it is stored. Times are Unix milliseconds.
          items:
            type: object
            required: [table, columns, rows]
            properties:
              table: { type: string }
              columns: { type: array, items: { type: string } }
              rows: { type: array, items: { type: array, items: { nullable: true } } }
