<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1862-01-18"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>Marine News.</head>
<p>A letter from Yardbridge county says that the river is rising, and that flour is not to be had. The Agricultural Society on the 2d inst. rejected a plan for lighting the wharves. Much feeling was shown on both sides. Miss Susan Caldley was brought before the Mayor on the 8th inst., charged with stealing bacon, and fined $forty. A letter from Millburg says that the apoplexy is raging, and that leather is not to be had.</p>
</div>
<div type="advert"><p>Lost, on the 19th inst., on board the steamer Mary, a gold watch. The finder will be rewarded by Col. John B. Walley.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>Silas M. Cranworth, who died at 10 o'clock on Thursday, is said to have left 64 thousand dollars to the Norton street Church. The packet Ann, Capt. Halcroft, arrived on the 11th inst. from Kenville with corn and leather. On the 3d ult., on Chapel hill, a dwelling belonging to Miss Mary Walmore was carried off by the freshet.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>At the residence of Elias E. Fairwick, Miss Eliza Marham, aged 69 years, was thrown from a wagon and much hurt. A letter from Walfield Mills says that the river is rising, and that coal is not to be had. The Legislature on the 11th inst. laid on the table the bill for a bridge at Shelburg. The attendance was small, owing to the weather.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>A letter from Port Elsmore says that the river ls rising, and that sugar is not to be had.</p>
<p>A letter from Kenley county says that the roads are impassable, and that wool is not to be had. A letter from Port Fairworth says that the river is rising, and that tobacco is not to be had. On the 11th inst., in camp near Woodburg, a mill belonging to Mrs. Hannah B. Duncroft was struck by lightning. On the 11th inst., a stable belonging to Mrs. Martha E. Ockden was broken open. The schooner Lucy, Capt. Stanley, arrived on Sunday, the 17th inst. from Elsburg with flour and coal. On Water street, on the night of the 1st, a stable belonging to Mrs. Phoebe H. Dunfield was destroyed by fire. A letter from Port Yardwell says that the roads are impassable, and that coffee is not to be had.</p>
</div>
<div type="advert"><p>Wanted, a steady blacksmith, aged about 27 years. Inquire on board the steamer Harriet.</p>
</div>
<milestone unit="column" n="2"/>
<div type="article"><head>Local Matters.</head>
<p>The steamer Emily, Capt. Garbridge, arrived on the 3d inst. from Port Garton with nails and leather. Much feeling was shown on both sides. Mrs. Susan B. Dunham was brought before the Mayor at 9 o'clock on Wednesday, charged with an assault on Mr. James E. Thornstead, and discharged. The steamer Ann, Capt. Bradmore, arrived on Wednesday, the 8th inst. from Port Langwell with oats and salt. The loss is put at ten hundred dollars, and there was no insurance.</p>
<p>Charles Shelfield on the 1st inst. agreed to the state of Main street. An inquest was held on the 17th inst. on the body of a man who died of typhoid fever in this city. Mrs. Sarah M. Elsford was brought before the Mayor on the 23d inst., charged with fast driving, and discharged.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>The Board of Trade on Sunday, the 19th inst. debated the claim of the widow of Lieut. Peter B. Dunby. The Canal Company on Thursday, the 19th inst. took up the bill for a bridge at Radburg. The steamer Adelia, Capt. Tuckford, arrived on the 3d inst. from Ashford county with sugar and flour. On Wednesday, the 21st inst., at the residence of Mr. Daniel T. Cranham, Judge Henry C. Fairley, aged 38 years, was thrown from a wagon and much hurt.</p>
<p>The market for lumber is unchanged, with sales of 64 barrels at $18.</p>
<p>A letter from Thornburg says that the crops have failed, and that flour is not to be had.</p>
</div>
<div type="advert"><p>For sale, five bushels of prime flour, just received. Apply to Col. Thomas S. Bradham, Chapel hill.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>Major George Yardworth was brought before the Mayor on Monday evening last, charged with fast driving, and held to bail. The market for nails is rather better, with sales of three boxes at $four. Major Silas B. Elswell was brought before thc Mayor on Wednesday morning, charged with stealing candles, and discharged.</p>
<p>The schooner Ann, Capt. Whitley, arrived on Sunday evening last from Marville with tobacco and cotton. It is thought that nothing further will be done before the spring. An inquest was held yesterday on the body of a man who died of apoplexy at Port Walmore.</p>
<p>Capt. Thomas B. Fairworth on Monday morning debated the price of whiskey. At the residence of Alonzo E. Caldcroft, on Monday morning, a stable belonging to William S. Tuckstead was broken open. A letter from Port Ockworth says that the river is rising, and that whiskey is not to be had.</p>
</div>
<div type="notices"><head>Obituary.</head>
<div type="obit"><p>Killed, yesterday, in camp near Halville, Major Josiah Hatherford, of the 14th Regiment.</p>
</div>
<div type="obit"><p>Yesterday, at the residence of Dr. William A. Woodworth, very suddenly, Judge Charles A. Bradford.</p>
<p>Stanfield county papers please copy.</p>
</div>
<div type="obit"><p>At the residence of Judge Joseph B. Elsbridge, on Saturday evening last, very suddenly, Capt. Thomas R. Redley, aged 30 years.</p>
<p>The friends of the family are invited to attend, at the residence of Capt. Josiah A. Bradfield, without further notice.</p>
</div>
<div type="obit"><p>At Garville, on Wednesday morning, of wounds received at Mount Fairfield, Mrs. Ellen T. Pemham, in the 55th year of her age.</p>
<p>On Thursday evening last, the remains were followed to the grave by a large number of citizens.</p>
</div>
<div type="obit"><p>Departed this life, on Water street, Richard, youngest son of Major Richard Hatherley.</p>
<p>Mount Fairwell papers please copy.</p>
</div>
</div>
<div type="advert"><p>The members of Pemden Lodge are invited to attend at St. Robert's Church at 9 o'clock.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>The Canal Company on Thursday, the 23d inst. agreed to the accounts of the alms-house. The Couucil on the 8th inst. reported upon the tax on leather. A letter from Port Elsbridge says that the crops have failed, and that flour is not to be had.</p>
<p>George W. Caldford was brought before the Mayor on Thursday evening last, charged with stealing bacon, and sent on for trial. The committee on Monday morning referred the tax on soap. The Board of Trade on Monday, the 2d inst. agreed to the bill for a bridge at Bradburg. The market for soap is firm, with sales of 100 hogsheads at $three.</p>
</div>
<div type="notices"><div type="wed"><p>On Saturday evening last, Col. John Fairley to Miss Frances Elston, daughter of Capt. Amos J. Dunbridge.</p>
<p>Port Whitford papers please copy.</p>
</div>
</div>
<div type="article"><head>The Markets.</head>
<p>Mr. Richard H. Thornmore on the 14th ult. debated the state of Main street.</p>
<p>The grand jury yesterday debated the state of Market street.</p>
<p>A letter from Elsburg says that the river is rising, and that corn is not to be had. The Board of Trade on Monday morning took up the price of salt. William J. Thornton was brought before the Mayor on Thursday, the 2d inat., charged with an assault on Mrs. Sarah W. Garcroft, and sent on for trial. The steamer Sarah, Capt. Ashmore, arrived on the night of the 30th from Mount Ashford with nails and flour.</p>
</div>
<milestone unit="column" n="3"/>
<div type="advert"><p>Lost, at the residence of Major Caleb A. Bradden, a bunch of keys. The finder will be rewarded by Judge Hugh E. Elsmore.</p>
</div>
<div type="advert"><p>For sale, 50 tons of prime leather, just received. Apply to Major Alonzo A. Kenfield, Market street.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>The Council on the 1st inst. asked for time to consider the state of Chapel hill.</p>
<p>Much feeling was shown on both sides. On Friday evening last, a warehouse belonging to Mr. Silas T. Elswell was carried off by the freshet.</p>
<p>In this city, on the night of the 26th, a barn belonging to Miss Lucy Halden was destroyed by fire.</p>
</div>
<div type="advert"><p>Lost, on Sunday morning, a bay mare. The finder will be rewarded by Mr. Josiah M. Radwell.</p>
</div>
<div type="advert"><p>Wanted, a steady miller, aged about 55 years. Inquire in this city.</p>
</div>
<milestone unit="column" n="4"/>
<div type="article"><head>The Markets.</head>
<p>Miss Eliza Langwell was brought before the Mayor on Friday morning, charged with stealing leather, and fined $five. On Tuesday evening last, a carpenter's shop belonging to Peter S. Cranwell was destroyed by fire. The loss is put at 18 hundred dollars, and there was no insurance. Mrs. Matilda E. Faircroft was brought before the Mayor yesterday, charged with fast driving, and fined $forty.</p>
</div>
<div type="advert"><p>For sale, 64 sacks of prime salt, just received. Apply to Lieut. Nathan Marby, Garton street.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The Board of Trade on Tuesday, the 1st inst. debated the claim of the widow of Judge Richard S. Garfield. A letter from Kenvllle says that the the croup is raging, and that tobacco is not to be had. An inquest was held on Monday morning on the body of a man who died of dropsy on Water street. The attendance was small, owing to the weather.</p>
<p>Capt. Charles H. Pemley was brought before the Mayor on Tuesday morning, charged with passing bad notes, and held to bail. A letter from Kenburg says that the apoplexy is raging, and that corn is not to be had. The market for whiskey is dull, with sales of 64 sacks at $four.</p>
</div>
<div type="article"><head>From Whitby Mills.</head>
<p>An inquest was held on Tuesday evening last on the body of a man who died of consumption near Halburg. A letter from Elsford Mills says that the river is rising, and that flour is not to be had. Capt. Hugh C. Whitfield yesterday referred the state of Halwick street.</p>
</div>
<div type="advert"><p>At the hospital, on the 6th inst., will be sold at auction the barn of the late Dr. William Bradton. Terms cash.</p>
</div>
<div type="advert"><p>On Wednesday, the 9th inst., will be sold at auction the stable of the late Lieut. Peter E. Caldwell. Terms cash.</p>
</div>
<milestone unit="column" n="5"/>
<div type="advert"><p>Yesterday, on Canal row, will be sold at auction the carpenter's shop of the late Edward Fairden. Terms cash.</p>
</div>
<div type="advert"><p>On Monday morning, will be sold at auction the mill of the late Capt. Elias T. Walwick. Terms cash.</p>
</div>
<div type="advert"><p>Lost, yesterday, in this city, a pocket book. The finder will be rewarded by Daniel H. Yardstead.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>A letter from Bradley Mills says that the crops have failed, and that coal is not to be had.</p>
<p>We shall give the particulars to-morrow.</p>
<p>The market for salt is dull, with sales of 64 hogsheads at $six. The brig Jane, Capt. Bradham, arrived on Thursday morning from Halville with tobacco and coal.</p>
<p>A letter from Elsbridge county says that the apoplexy is raging, and that leather is not to be had. The loss is put at 35 hundred dollars, and there was no insurance.</p>
<p>Mrs. Harriet Langby was brought before the Mayor on the night of the 2d, charged with fast driving, and discharged.</p>
</div>
<div type="advert"><p>Elsden's Balsam cures consumption and typhoid fever. Major John W. Ashmore, aged 80, was given up to die.</p>
</div>
<div type="advert"><p>Strayed or stolen, on Sunday, the 6th inst., in this city, a grey horse, lame in the off fore foot. A liberal reward will be paid by Miss Lucy Woodfield, Chapel hill.</p>
</div>
<div type="advert"><p>Strayed from Lieut. Reuben A. Bradcroft, near Ashburg, on Sunday, the 2d inst., a red cow, lame in the off fore foot. I will givc $forty to whoever brings it to me at Blackburg. Capt. William Ashfield.</p>
</div>
<div type="advert"><p>Broke out of the lot of Reuben Yardwell, on the night of the 30th, a red cow, with a white face. I will give $five to whoever brings it to me at Walville. Mr. Joseph M. Dunworth.</p>
</div>
</body></text>
</TEI>
