# A request that each operation accepts. An operation that needs only its path's ids and no body is left out.
#
#   $name      an id from the answer of the example that `gives` it; a path's parameters are filled in the same way
#   $new       a number not used before;  $site  the proof's own site on loopback
#   needs      ids that must exist, though the request does not hold them
#   uses_up    ids that an accepted request spoils; for a DELETE, by default, the last one of its path
#   until      asked again until the answer has one of these values
#   patient    asked again until it is accepted, since work in the background must end first
#   then       what reads back whatever an accepted request stored
#   endless    a stream that does not end by itself
#   cost       how many ordinary requests one of these is worth

POST /api/keys: {body: {name: Asha, role: broker, firm: Rao Realty}, gives: {key_id: key_id}}
PUT /api/keys/{key_id}: {body: {name: Asha Rao, role: broker}}
POST /api/keys/{key_id}/revoke: {uses_up: [key_id]}
PUT /api/keys/{key_id}/policy:
  body: {origins: ["https://portal.example"], per_minute: 100, per_address_per_minute: 10, daily_cap_usd: 5}
POST /api/passes: {body: {origin: "https://portal.example", broker_id: b-17, name: Ravi}, key: $portal_key}
POST /api/keys for a portal: {body: {name: Portal, role: broker}, gives: {portal_key_id: key_id, portal_secret: key}}
PUT /api/keys/{key_id}/policy for a portal:
  path: {key_id: $portal_key_id}
  body: {origins: ["https://portal.example"], per_minute: null, per_address_per_minute: null, daily_cap_usd: null}
  gives: {portal_key: $portal_secret}
POST /api/personal-data/export: {body: {contact: mia@example.com}, needs: [ticket_id]}
POST /api/personal-data/erase: {body: {contact: nobody@example.com}, query: {dry_run: false}}

POST /inquiries:
  body:
    inquiry: Is there a sauna in HH-1001? Any 2 room flats of 50 m² under 1500 EUR from 1 March?
    listing_id: HH-1001
    conversation_id: conversation-of-the-input-proof
    history: [{inquiry: Hello, reply: Hello}]
  gives: {conversation_id: conversation_id, turn_id: X-Turn-Id, ticket_id: handoffs.0.ticket_id}
  cost: 2
GET /api/conversations/{conversation_id}/replies/live: {endless: true, cost: 10}
GET /api/runs: {needs: [turn_id], patient: true, gives: {run_id: 0.id}}
GET /handoffs: {endless: true}
GET /sources/{id}: {path: {id: "HH-1001#price"}}
PATCH /api/tickets/{ticket_id}: {body: {status: waiting}}
POST /api/tickets/{ticket_id}/notes: {body: {text: Asked the owner}}
POST /api/tickets/{ticket_id}/replies: {body: {text: There is no sauna}}
POST /api/unanswered/dismiss: {body: {question_ids: [1]}}
POST /api/answers:
  body: {question: "Is there a pool $new?", answer: There is none, also_asked: ["Can I swim?"], listing_id: HH-1002}
  gives: {answer_id: answer.id}
  then: [GET /api/answers]
PUT /api/answers/{answer_id}: {body: {question: "Is there a gym $new?", answer: There is none}}
POST /api/policies:
  body: {title: Keys $new, markdown: "# Keys\n\n## Lost keys\nA new key costs 40 EUR."}
  gives: {slug: slug}
PUT /api/policies/{slug}: {body: {title: Keys, markdown: "# Keys\n\nA new key costs 45 EUR."}}
POST /api/policies/upload: {file: parking.md, gives: {policy_file: imported}}
PUT /api/policies/{slug} from a file:
  path: {slug: parking}
  body: {title: Parking, markdown: "# Parking\n\nA space costs $new EUR."}
  needs: [policy_file]
  gives: {edited_slug: slug}
DELETE /api/policies/{slug}/edits: {path: {slug: $edited_slug}, uses_up: [edited_slug]}

POST /api/imports: {file: flats.csv, gives: {sent_upload: id}, then: &previewed ["GET /api/imports/{upload_id}"], cost: 4}
GET /api/imports/{upload_id}:
  path: {upload_id: $sent_upload}
  until: {state: [previewed, imported, failed]}
  gives: {upload_id: id}
POST /api/imports/{upload_id}/preview:
  body: &options {source: office, currency: EUR, city: Hamburg, area_unit: m2, mapping: {notes: description}}
  then: *previewed
  cost: 4
POST /api/imports/{upload_id}/commit: {body: *options, then: *previewed, uses_up: [sent_upload], cost: 4}
PUT /api/feeds/{name}:
  path: {name: portal}
  body: {location: $site/flats.csv, every_minutes: 60, options: {currency: EUR}}
  gives: {feed: name}
  then: [GET /api/feeds]
POST /api/feeds/{name}/pull: {path: {name: $feed}, gives: {pulled_feed: name}}
DELETE /api/feeds/{name}: {path: {name: $feed}, uses_up: [feed]}
GET /api/listings/{listing_id}: {path: {listing_id: HH-1001}}
GET /api/catalogue: {query: {source: portal}, needs: [pulled_feed], gives: {listing_id: listings.0.id}}
PATCH /api/catalogue/{listing_id}:
  body:
    changes:
      {title: Flat $new, status: published, price: 950, currency: EUR, deposit: 1900, city: Hamburg, country: DE,
       locality: Altona, property_type: apartment, area_m2: 48, rooms: 2, bedrooms: 1, floor: 1, year_built: 1990,
       available_from: "2027-03-01", advertised: {amount: 950}, features: [balcony], description: Quiet,
       details.view: park, details.spaces: 1}
  gives: {edited_listing: listing.id}
  then: [GET /api/catalogue, POST /inquiries about an edited listing]
POST /inquiries about an edited listing:
  body: {inquiry: "What are the rent, deposit and size? When is it free?", listing_id: $listing_id}
DELETE /api/catalogue/{listing_id}/edits:
  path: {listing_id: $edited_listing}
  query: {field: title}
  uses_up: [edited_listing]

POST /api/chats: {gives: {chat_id: id}}
POST /api/chats/{chat_id}/messages:
  body: &office {text: "Office for rent in Kestrel Chambers, Baner, Pune, 1200 carpet, 4th floor, bare shell, 2 washrooms, rent 90k"}
  then: ["GET /api/chats/{chat_id}"]
  cost: 3
POST /api/chats to approve in: {gives: {ready_chat: id}}
POST /api/chats/{chat_id}/messages to approve:
  path: {chat_id: $ready_chat}
  body: *office
  gives: {preview_hash: preview_hash}
POST /api/chats/{chat_id}/confirm:
  path: {chat_id: $ready_chat}
  body: {preview_hash: $preview_hash}
  gives: {pending_listing: listing_id}
POST /api/chats/{chat_id}/voice: {file: note.wav, gives: {audio_id: audio_id}, cost: 4}
POST /api/chats/{chat_id}/plan: {file: plan.json, cost: 20}
POST /api/moderation/{listing_id}/publish: {path: {listing_id: $pending_listing}, body: {}, uses_up: [ready_chat], cost: 4}
POST /api/moderation/{listing_id}/reject:
  path: {listing_id: $pending_listing}
  body: {reason: No photos}
  uses_up: [ready_chat]
  cost: 4
POST /api/listings/{listing_id}/photos: {file: photo.png, gives: {photo_id: photo_id}, cost: 2}

POST /ask:
  body: {question: "The 3 cheapest with 2 rooms and 40 m², under 1500 EUR or 25 EUR per m²", urls: ["https://kiezmiete.example/"]}
  headers: {X-Session-Id: analyst}
  gives: {session_id: _session_id}
  cost: 3
POST /monitor: {body: {url: "https://harbourlets.example/"}, cost: 2}
POST /api/market/uploads: {file: page.html, form: {base_url: "https://homes.example/"}}
POST /api/watches:
  body: {url: "https://kiezmiete.example/", name: Berlin $new, filter: {max_price: 2000, currency: EUR}}
  gives: {watch_id: id}
  uses_up: [watch_id]
  then: [GET /api/watches, "DELETE /api/watches/{watch_id}"]
  cost: 3

POST /api/destinations: {body: {address: $site/hooks/$new}, gives: {destination_id: id}}
PATCH /api/destinations/{destination_id}: {body: {language: de}}
POST /api/destinations/{destination_id}/test: {gives: {delivery_id: id}, cost: 2}
POST /api/outbox/{delivery_id}/retry: {patient: true}

POST /api/buildings:
  body:
    name: Lindenweg 4
    city: Kiel
    height: 2.5
    record: {area_m2: 31, rooms: 1, claims: [step-free]}
    rooms: [{name: Hall, size: [1.4, 5.2]}, {name: Bedroom, size: [4.5, 5.2], east_of: Hall}]
    doors: [{room: Hall, wall: south, width: 1, entrance: true}, {between: [Hall, Bedroom], width: 0.8}]
    windows: [{room: Bedroom, wall: south, width: 1.2, height: 1.4, sill: 0.8}]
  gives: {building_id: building_ids.0}
  cost: 20
POST /api/buildings/upload: {file: plan.json, form: {name: Uploaded, city: Lübeck}, cost: 20}
POST /api/plan-pictures: {file: photo.png, form: {page: 1}}
PATCH /api/buildings/{building_id}:
  body: {name: Lindenweg 6, city: Kiel, position: {latitude: 54.3, longitude: 10.1}, record: {area_m2: 31}}
  then: [GET /api/buildings, POST /api/tools/record_check]
DELETE /api/buildings/{building_id}: {cost: 20}
POST /api/buildings/{building_id}/edits:
  body: {action: relabel_room, room: Hall, name: Hall $new}
  gives: {branch: branch}
POST /api/buildings/{building_id}/undo: {body: {branch: $branch}, uses_up: [branch], cost: 2}
POST /api/buildings/{building_id}/panoramas: {file: photo.png, form: {room: Hall}, gives: {file_id: file_id}, cost: 2}
POST /api/buildings/{building_id}/checks/{name}: {path: {name: door_widths}, body: {inputs: {chair_width_m: 0.7}}}
POST /api/rollups: {body: &rollup {city: Kiel, check: door_widths, inputs: {chair_width_m: 0.7}}, needs: [building_id], cost: 3}
POST /api/reports:
  body: {tool: door_widths, building_id: $building_id, inputs: {chair_width_m: 0.7}}
  gives: {report_id: id}
  then: ["GET /api/reports/{report_id}/print"]
POST /api/approvals/{approval_id}: {body: {approve: true}, uses_up: [approval_id]}
POST /api/agent/turn:
  body: &turn {message: "Are the doors wide enough for a 70 cm wheelchair?", building_ids: [$building_id]}
  gives: {workspace_id: workspace_id}
  cost: 10
DELETE /api/workspaces/{workspace_id}: {cost: 10}

POST /api/tools/search_listings: {body: {city: Hamburg, currency: EUR}}
POST /api/tools/get_listing: {body: {listing_id: HH-1001}}
POST /api/tools/search_knowledge: {body: {query: "Are dogs allowed?", listing_id: HH-1001}}
POST /api/tools/measure_plan: {body: {listing_id: HH-1001, question: "Will a table of 120 x 80 x 75 cm fit?"}, cost: 3}
POST /api/tools/hand_off_to_human:
  body: {reason: viewing_request, summary: Saturday, listing_id: HH-1001, questions: [{text: "Is there a lift?"}]}
  headers: &inquirer {X-Session-Id: inquirer}
  gives: {own_ticket: ticket_id}
POST /api/tools/add_to_ticket: {body: {ticket_id: $own_ticket, contact: mia@example.com}, headers: *inquirer}
POST /api/tools/search_projects: {body: {query: Aurelia Three Sixty West}, gives: {project_id: projects.0.id}}
POST /api/tools/get_project: {body: {project_id: $project_id}}
POST /api/tools/search_towers: {body: {project_id: $project_id}}
POST /api/tools/search_units: {body: {project_id: $project_id}, gives: {unit_id: units.0.id}}
POST /api/tools/get_unit_details: {body: {unit_id: $unit_id}}
POST /api/tools/search_locations: {body: {query: Bandra}}
POST /api/tools/update_draft:
  body: {said: "2bhk for rent in Bandra West, 850 carpet, floor 3 of 9, 1.2L, 2 months deposit", values: [{field: price, quote: 1.2L}]}
  headers: {X-Session-Id: broker-$new}
POST /api/tools/preview_listing: {headers: {X-Session-Id: $ready_chat}, needs: [preview_hash], uses_up: [ready_chat], cost: 4}
POST /api/tools/create_listing:
  body: {preview_hash: $preview_hash}
  headers: {X-Session-Id: $ready_chat}
  needs: [pending_listing]
POST /api/tools/get_my_listing: {body: {listing_id: $pending_listing}}
POST /api/tools/extract_offers: {body: {url: "https://kiezmiete.example/"}, cost: 2}
POST /api/tools/filter_offers:
  body: {max_price: 1500, currency: EUR, offers: &offers [{title: Flat, price: 900, currency: GBP, area_m2: 40, url: "https://homes.example/1"}]}
POST /api/tools/normalize_offers_currency: {body: {target_currency: USD, offers: *offers}}
POST /api/tools/compute_stats: {body: {offers: *offers, group_by: rooms}}
POST /api/tools/compare_stock: {headers: &comparing {X-Session-Id: comparing}, needs: [offers_to_compare]}
POST /ask for offers that no other request replaces:
  body: {question: Show price statistics, urls: ["https://kiezmiete.example/"]}
  headers: *comparing
  gives: {offers_to_compare: _session_id}
POST /api/tools/get_building: &on_building {body: {building_id: $building_id}}
POST /api/tools/door_widths: *on_building
POST /api/tools/egress_routes: *on_building
POST /api/tools/escape_windows: *on_building
POST /api/tools/fire_preplan: *on_building
POST /api/tools/record_check: *on_building
POST /api/tools/room_census: *on_building
POST /api/tools/step_free_route: *on_building
POST /api/tools/storm_refuge: *on_building
POST /api/tools/turning_space: *on_building
POST /api/tools/panorama_read: {<<: *on_building, needs: [file_id]}
POST /api/tools/flood_exposure: {body: {building_id: $building_id, water_level_m: 0.8}}
POST /api/tools/furniture_fit: {body: {building_id: $building_id, item: sofa, to_room: Bedroom}, cost: 3}
POST /api/tools/smoke_simulation: {body: {building_id: $building_id, fire_room: Bedroom, duration_s: 120}, cost: 3}
POST /api/tools/plan_edit to be answered:
  body: {building_id: $building_id, action: relabel_room, room: Hall, name: Hall $new}
  status: 403
  gives: {approval_id: &link "detail=approvals/(\\w+)"}
POST /api/tools/plan_edit to be approved:
  body: &edit {building_id: $building_id, action: widen_door, door: the bedroom door, width_m: 1.05}
  status: 403
  gives: {asked_edit: *link}
POST /api/approvals/{approval_id} to go ahead:
  path: {approval_id: $asked_edit}
  body: {approve: true}
  gives: {approved_edit: id}
POST /api/tools/plan_edit: {body: *edit, needs: [approved_edit]}
POST /api/tools/city_rollup: {body: *rollup, needs: [building_id], cost: 3}
POST /api/tools/agent_turn: {body: *turn, cost: 10}
