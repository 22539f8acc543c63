# Word classes for the inputs that a sentence holds. domain/inquiries/intents/lexicon.py has the syntax.
agrees: ^ yes/yeah/yep/ok/okay/correct/right/confirm/confirmed/true/ja/genau/richtig/stimmt/passt $, ^ that's right/correct $

# Next to a length. Each is looked for in the words between two lengths.
long_after: ^ long/length/lang*/länge, ^ in length
wide_after: ^ wide/width/across/breit*, ^ in width
deep_after: ^ deep/depth/thick/tief*/dick*, ^ in depth
high_after: ^ high/tall/height/hoch/hohe*, ^ in height
long_before: length/länge $, length/länge of/is/von/ist $
wide_before: width/breite $, width/breite of/is/von/ist $
deep_before: depth/tiefe $, depth/tiefe of/is/von/ist $
high_before: height/höhe $, height/höhe of/is/von/ist $
# After one of these, the next thing named is not what the length measures.
ends_size: through/into/up/down/to/in/at/on/with/the/my/our/a/for/durch/ins/im/zum/zur/mit/die/das/der/den/mein*/unser*/ein*/für
