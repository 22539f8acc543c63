hello: Namaste {name}.
invite: Property apne shabdon mein bhejiye, jaise “2 BHK rent pe” jagah aur price ke saath, ya voice note bhejiye.
help: Main aapke message se listing banata hoon, jo baaki hai woh poochta hoon, aur aapki haan ke bina kuch save nahi karta. Aap skip, undo, cancel ya “meri listings” bhi likh sakte hain, ya id dekar edit ya withdraw kar sakte hain.
thanks: Shukriya. Agli property jab chahein bhejiye.
ask_all: "Ek hi message mein, kisi bhi order mein bataiye:"
ask_rest: "Abhi yeh baaki hai:"
card: {create: "Yeh rahi listing. Banane ke liye “haan” likhiye, ya bataiye kya badalna hai.",
  edit: "Yeh raha badlav. Save karne ke liye “haan” likhiye; listing phir se check hogi.",
  withdraw: "“{title}” withdraw karein? “haan” ya “cancel” likhiye."}
confirm: {create: Listing banao, edit: Badlav save karo, withdraw: Listing withdraw karo}
done: {create: "{id} ban gayi. Staff ke check ke baad live hogi. Photos yahan daaliye: {url}",
  edit: "{id} save ho gayi aur phir se check hogi: {url}", withdraw: "{id} withdraw ho gayi."}
declined: Kuch save nahi kiya. Bataiye kya badalna hai, ya “cancel” likhiye.
not_yet: Abhi approve karne ke liye card nahi hai.
look_first: Pehle card dekh lijiye.
hurry: Card dekh kar aapki haan ke baad hi listing save hoti hai.
pause: Aaram se. Is chat ka sab kuch safe rahega.
photos: Photos listing ke apne page par daalte hain. Listing bante hi main link bhej dunga.
saved: Card par aapki haan ke baad listing banti hai, aur staff ke check ke baad live hoti hai. Status ke liye “meri listings” likhiye.
language: Main English, German ya Hinglish mein jawab deta hoon. Us bhasha mein ek poora vakya likhiye.
state: {none: Abhi koi draft khula nahi hai., complete: Ab kuch baaki nahi hai., so_far: "Ab tak aapne bataya: {held}."}
mine: {none: Aapki abhi koi listing nahi hai., some: "Aapki listings ({total}):", reason: "Wajah: {reason}"}
which_listing: Kaun si listing? Uski id bataiye.
no_such_listing: "{id} aapki listings mein nahi mili."
already_withdrawn: "{id} pehle se withdrawn hai."
unknown: Yeh jaankari mere record mein nahi hai.
deflect: Main sirf property list karne mein madad kar sakta hoon.
trouble: Abhi yeh nahi ho paya. Aapka draft safe hai, kripya dobara bhejiye.
