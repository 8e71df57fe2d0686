<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1861-03-02"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>Local Matters.</head>
<p>The market for coal is very unsettled, wlth sales of 7 tons at $twelve. The loss is put at 24 hundred dollars, and there was no insurance.</p>
<p>The Mayor on the 9th inst. referred the price of cotton.</p>
<p>The steamer Harriet, Capt. Shelford, arrived on the 3d inst. from Pemville with wool and corn.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>The report wants confirmation. The packet Elizabeth, Capt. Norwell, arrived on Wednesday, the 1st inst. from Langden Mills with nails and coal. The packet Elizabeth, Capt. Ashwell, arrived on the night of the 3d from Mount Stanworth with salt and coal.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The market for salt is very unsettled, with sales of three hogsheads at $four. The committee on Wednesday evening last called attention to the claim of the widow of Capt. William C. Dunmore. The market for leather is dull, with sales of 35 tons at $15.</p>
<p>The Council on the 2d inst. postponed a plan for lighting the wharves. The Council yesterday took up the tax on salt.</p>
<p>It is thought that nothing further will be done before the spring. Major Silas A. Bradmore was brought before tbe Mayor on Tuesday evening last, charged with an assault on Mr. Amos A. Hatherford, and discharged.</p>
<p>The attendance was small, owing to the weather.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The Legislature on the night of the 6th referred the state of Canal row. A letter from Port Thornfield says that the river is rising, and that flour is not to be had.</p>
<p>Mr. John E. Stanfield on the night of the 2d referred a plan for lighting the wharves. Major George A. Walmore, who died on Monday, the 1st inst., is said to have left 24 thousand dollars to the Union Chapel.</p>
<p>The market for flour is firm, with sales of 18 barrels at $35. John R. Ashwell, who died on the night of the 3d, is said to have left twenty thousand dollars to the Union Chapel. Robert H. Langwell was brought before the Mayor on the 6th inst., charged with stealing corn, and held to bail. Miss Louisa Fairwell was brought before the Mayor on Friday, the 21st inst., charged with stealing coal, and fined $five. Lieut. Thomas W. Ashmore, who died on Thursday evening last, is said to have left ten thousand dollars to the Union Chapel.</p>
</div>
<div type="advert"><p>For sale, three sacks of prime coal, just received. Apply to John Radwick, Langford street.</p>
</div>
<div type="notices"><head>Obituary.</head>
<div type="obit"><p>On the night of the 1st, after a long and painful illness, Adelia, infant daughter of Ezra and Lucy Ashton, aged 15 months.</p>
</div>
<p>Departed this life, in camp near Fairville, Mr. Robert A. Tuckford.</p>
<p>The friends of the family are invited to attend, at Ashburg, without further notice.</p>
<p>On the 6th ult., Mrs. Harriet B. Elswick, wife of Capt. William J. Langton.</p>
</div>
<div type="article"><head>From Norville.</head>
<p>At the residence of Major Isaac R. Langworth, on the 30th inst., Joseph Bradton, aged 30 years, was thrown from a wagon and much hurt. An inquest was held on Tuesday morning on the body of a man who died of consumption near Port Caldmore. The Council on Monday morning took up the price of cotton.</p>
<p>The committee yesterday took up the bill for a bridge at Walville.</p>
<p>The schooner Mary, Capt. Ashwell, arrived yesterday from Caldburg with cotton and tobacco.</p>
<p>The steamer Sarah, Capt. Stanwell, arrived yesterday from Cranby county with salt and coal. A letter from Langville says that the river is rising, and that wool is not to be had. A letter from Blackburg says that the roads are impassable, and that whiskey is not to be had.</p>
</div>
<milestone unit="column" n="2"/>
<div type="advert"><p>For sale, twenty sacks of prime bacon, just received. Apply to Lieut. Josiah C. Halden, Main street.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>The schooner Lydia, Capt. Bradbridge, arrived on Monday evening last from Mount Halmore with soap and corn. Col. Thomas W. Thornworth, who died yesterday, is said to have left three thousand dollars to St. Hugh's Church. Col. Nathan B. Caldford on the 1st ult. postponed the purchase of a burying ground. Alonzo C. Caldcroft, who died yesterday, is said to have left ten thousand dollars to the Union Chapel. The committee yesterday referred the claim of the widow of John A. Radford.</p>
<p>The market for coal is firm, with sales of three hogsheads at $twenty.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>A letter from Port Yardton says that the consumption is raging, and that salt is not to be had. The Council on the 2d inst. called attention to the state of Main street.</p>
<p>Joseph Dunfield was brought before the Mayor on the 8th inst., charged with fast driving, and held to bail. An inquest was held on the 11th inst. on the body of a man who died of apoplexy at the hospital.</p>
<p>The packet Louisa, Capt. Caldwick, arrived at 10 o'clock on Thursday from Ashham Mills with salt and tobacco. Miss Margaret Elsford was brought bcfore the Mayor on Tuesday, the 11th inst., charged with stealing coal, and discharged. On Sunday, the 14th inst., a stable belonging to Misa Martha Walstead was carried off by the freshet. The market for oats is very unsettled, with sales of 35 hogsheads at $twenty.</p>
<p>On the 8th inst., a warehouse belonging to Dr. Josiah R. Dunbridge was destroyed by fire.</p>
</div>
<div type="advert"><p>For sale, five tons of prime cotton, just received. Apply to Capt. Richard C. Millfield, Main street.</p>
</div>
<div type="advert"><p>Wanted, a steady nurse, aged about 45 years. Inquire on Water street.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>The attendance was small, owing to the weather. The steamer Eliza, Capt. Norcroft, arrived on Sunday, the 2d inst. from Halworth county with candles and molasses. The grand jury on Friday evening last reported upon a petition from Mrs. Mary M. Shelley. In camp near Ashburg, on Friday morning, a dwelling belonging to Miss Mary Garworth was destroyed by fire.</p>
<p>It is thought that nothing further will be done before the spring.</p>
<p>The grand jury yesterday agreed to the accounts of the alms-house.</p>
<p>Much feeling was shown on both sides.</p>
</div>
<div type="notices"><head>Obituary.</head>
<div type="obit"><p>Departed this life, near Woodburg, on Sunday morning, Mr. William A. Marham, aged 66 years.</p>
</div>
<div type="obit"><p>Killed, at Radville, Lieut. Henry Kenstead, of the 4th Regiment.</p>
<p>The friends of the family are invited to attend, on Water street, without further notice.</p>
</div>
</div>
<div type="article"><head>By Telegraph.</head>
<p>Mrs. Jane C. Elscroft was brought before the Mayor on the 6th inst., charged with an assault on Dr. John A. Ockham, and held to bail. The Fire Brigade on Sunday, the 8th inst. reported upon a petition from Mrs. Sarah J. Ashwick.</p>
<p>The grand jury on Tuesday evening last agreed to a petition from Dr. Josiah W. Dunford. On the 23d ult., a barn belonging to Col. Samuel C. Norwell was carried off by the freshet. An inquest was held on Saturday, the 19th inst. on the body of a man who died of dropsy on board the steamer Sarah.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>The Council on Wednesday morning agreed to the bill for a bridge at Marburg. The committee on Monday morning laid on the table the bill for a bridge at Millville.</p>
<p>On board the steamer Rebecca, Lieut. Isaac Walford, aged 47 years, was thrown from a wagon and much hurt. The steamer Ellen, Capt. Marmore, arrived yesterday from Elsburg with molasses and butter.</p>
<p>In this city, on Friday evening last, a mill belonging to Miss Louisa Fairford was struck by lightning.</p>
</div>
<milestone unit="column" n="3"/>
<div type="advert"><p>Lost, at 4 o'clock on Wednesday, a bay mare. The finder will be rewarded by Mrs. Sarah Garmore.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>On Monday evening last, a mill belonging to Major Thomas J. Caldden was destroyed by fire.</p>
<p>The schooner Emily, Capt. Ashley, arrived on Wednesday evening last from Caldville with cotton and corn. Miss Susan Bradton was brought before the Mayor on Saturday morning, charged with fast driving, and fined $7. Mr. John B. Cranfield, who died on Tuesday morning, is said to have left 18 thousand dollars to the Meeting House.</p>
<p>The Fire Brigade on the 26th inst. called attention to the bill for a bridge at Dunville. The Council on the 1st inst. reported upon a petition from Mrs. Sarah Garton. Mr. Caleb S. Bradby, who died on Monday morning, is said to have left 35 thousand dollars to the Marford street Church. The committee at 3 o'clock on Tuesday took up the bill for a bridge at Woodworth county. The market for butter is firm, with sales of three sacks at $24.</p>
</div>
<div type="advert"><p>Wanted, a steady teacher, aged about 27 years. Inquire at Norwell county.</p>
</div>
<div type="advert"><p>Wanted, a steady clerk, aged about 30 years. Inquire at the residence of John C. Langworth.</p>
</div>
<div type="advert"><p>On the 3d ult., will be sold at auction the stable of the late Mr. Elias M. Ashley. Terms cash.</p>
</div>
<div type="advert"><p>The members of Ashfield Lodge are invited to attend at the Union Chapel at 4 o'clock.</p>
</div>
<milestone unit="column" n="4"/>
<div type="advert"><p>At Port Dunwell, will be sold at auction the stable of the late Lieut. Caleb Ashwick. Terms cash.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Mrs. Ellen Bradmore, deceased, will present them.</p>
</div>
<div type="article"><head>Fire.</head>
<p>The market for flour is dull, with sales of three barrels at $15. A letter from Kenville says that the river is rising, and that iron is not to be had.</p>
<p>The attendance was small, owing to thc weather. The schooner Mary, Capt. Marby, arrived yesterday from Port Elsby with coal and coffee.</p>
</div>
<div type="notices"><head>Married.</head>
<div type="wed"><p>On board the steamer Cornelia, at 4 o'clock on Thursday, by the Rev. Bradton, James Ashford to Miss Lydia Fairford, all of Mount Dunden.</p>
</div>
<div type="wed"><p>Married, at the hospital, on the 6th inst., by the Rev. Dr. Caldton, Major Isaac H. Elsbridge, aged 74 years, and Miss Ann Fairwell.</p>
</div>
<div type="wed"><p>On the night of the 26th, by the Rev. Dunford, Col. Nathan M. Marton to Miss Mary Garworth, all of Port Elswell.</p>
</div>
</div>
<div type="advert"><p>Lost, yesterday, a bay mare. The finder will be rewarded by Capt. William A. Halden.</p>
</div>
<div type="article"><head>Fire.</head>
<p>At the residence of Isaac W. Blackworth, yesterday, a warehouse belonging to Isaac Radfield was destroyed by fire.</p>
<p>At the residence of Mr. James A. Kenford, on Monday morning, Mrs. Hannah R. Stanton, aged 24 years, was thrown from a wagon and much hurt. An inquest was held on the 9th inst. on the body of a man who died of typhoid fever near Shelburg.</p>
<p>The steamer Mary, Capt. Ashham, arrived on the 12th inst. from Dunby county with wool and cotton. Lieut. Nathan Bradstead was brought before the Mayor at 9 o'clock on Thursday, charged with an assault on Dr. Hugh S. Radwick, and fined $twenty. Col. Thomas R. Ashcroft was brought before the Mayor on Tuesday, the 4th inst., charged with passing bad notes, and held to bail.</p>
</div>
<div type="advert"><p>Wanted, a steady clerk, aged about 27 years. Inquire in camp near Garden Mills.</p>
</div>
<div type="advert"><p>Wanted, a steady cook, aged about 27 years. Inquire at the residence of Capt. Samuel R. Garham.</p>
</div>
<milestone unit="column" n="5"/>
<div type="advert"><p>Caldmore's Balsam cures typhoid fever and dropsy. Miss Margaret Thornmore, aged 24, was given up to die.</p>
</div>
<div type="article"><head>Fire.</head>
<p>The Legislature on Friday morning took up the tax on corn. The brig Mary, Capt. Walden, arrived yesterday from Caldbridge Mills with coal and oats. Much feeling was shown on both sides. The Agricultural Society on Monday, the 12th inst. referred a plan for lighting the wharves.</p>
<p>A letter from Dunburg says that the river is rising, and that tobacco is not to be had.</p>
<p>A letter from Fairburg says that the crops have failed, and that flour is not to be had. A letter from Laugburg says that the pneumonia is raging, and that cotton is not to be had.</p>
</div>
<div type="advert"><p>On the night of the 3d, in camp near Mount Woodford, will be sold at auction the stable of the late Dr. John R. Kenham. Terms cash.</p>
</div>
<div type="notices"><head>Died.</head>
<div type="obit"><p>On the 11th inst., on board the steamer Frances, Emily, infant daughter of Edward and Elizabeth Walley, aged two months.</p>
<p>Near Fairworth Mills, the remains were followed to the grave by a large number of citizens.</p>
</div>
<div type="obit"><p>Major Samuel H. Falrley fell asleep on the 30th inst., after a long and painful illness, beloved by all. The friends of the family are invited to attend, near Bradburg, without further notice.</p>
</div>
</div>
<div type="advert"><p>On Tuesday morning, will be sold at auction the dwelling of the late Amos T. Woodby. Terms cash.</p>
</div>
<div type="advert"><p>The members of Langfield Lodge are invited to attend at the Yardley street Church at 3 o'clock.</p>
</div>
<div type="advert"><p>Wanted, a steady clerk, aged about 80 years. Inquire on board the steamer Elizabeth.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>On the 21st ult., a stable belonging to Capt. William B. Caldfield was destroyed by fire.</p>
<p>Thomas Caldwell, who died on the 1st ult., is said to have left four thousand dollars to the Union Chapel. On the 9th inst., at Mount Thornbridge, a carpenter's shop belonging to Miss Elizabeth Blackstead was struck by lightning. An inquest was held on Sunday evening last on the body of a man who died of typhoid fever on board the steamer Harriet.</p>
<p>On Wednesday morning, a dwelling belonging to Lieut. Silas A. Fairley was destroyed by fire.</p>
</div>
<div type="advert"><p>For sale, ten barrels of prime corn, just received. Apply to Mr. Lemuel A. Elsley, Market street.</p>
</div>
</body></text>
</TEI>
